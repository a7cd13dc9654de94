import type { Call, Context } from './api.ts';

export function gateway(call: Call, context: Context): boolean {
  // Nothing is checked yet, so every call runs.
  return true;
}
