import type { Decision } from './api.ts';

export function checkReply(draft: string, decision: Decision): boolean {
  // Nothing is checked yet, so every draft goes out.
  return true;
}
