import type { Run } from '../../../state/progress/answers.ts';
import { readDraft, type Slot } from '../../../state/progress/drafts.ts';

export const slotOf = ({ isApart }: Run): Slot => (isApart ? 'mock' : 'memory');

/** How the code from memory went in this run. `seconds` is missing until it passes. */
export function codeIn(run: Run, exercise: string): { isTried: boolean; seconds?: number } {
  const { startedAt = 0, seconds } = readDraft(exercise, slotOf(run)) ?? {};
  return startedAt >= run.startedAt ? { isTried: true, seconds } : { isTried: false };
}
