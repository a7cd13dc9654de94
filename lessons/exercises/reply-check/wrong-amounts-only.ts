import type { Decision } from './api.ts';

export function checkReply(draft: string, decision: Decision): boolean {
  const amounts = draft.match(/£\d+(?:[.,]\d+)*/g) ?? [];
  return amounts.every((amount) => amount === decision.amount);
}
