import type { Call, Context } from './api.ts';

export function gateway(call: Call, context: Context): boolean {
  return true;
}
