import type { RouteRun } from '../../../state/progress/answers.ts';
import { readDraft, type DraftSlot } from '../../../state/progress/drafts.ts';

export const slotOf = ({ isApart }: RouteRun): DraftSlot => (isApart ? 'mock' : 'memory');

/** How the code from memory went in this run. `seconds` is missing until it passes. */
export function codeIn(run: RouteRun, exercise: string): { isTried: boolean; seconds?: number } {
  const { startedAt = 0, seconds } = readDraft(exercise, slotOf(run)) ?? {};
  return startedAt >= run.startedAt ? { isTried: true, seconds } : { isTried: false };
}
