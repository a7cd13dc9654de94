import type { Decision } from './api.ts';

export function checkReply(draft: string, decision: Decision): boolean {
  return true;
}
