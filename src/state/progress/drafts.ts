import { putAside, readStored, textFor, updateStored, useStored } from '../stored.ts';
import { STOPPED } from './clock.ts';
import { KINDS, type Saved } from './kinds.ts';

export const MODES = ['write', 'bug', 'memory'] as const;
export type Mode = (typeof MODES)[number];
export type CodeDraft = Saved<'draft'>;

const NO_CASES: Saved<'cases'> = { cases: [] };

/** Each mode has its own draft, and so has the code that is written in a mock interview. */
export const SLOTS = [...MODES, 'mock'] as const;
export type DraftSlot = (typeof SLOTS)[number];

export function readDraft(exercise: string, mode: DraftSlot): CodeDraft | undefined {
  return readStored(`draft.${exercise}.${mode}`, KINDS.draft);
}

export function useDraft(exercise: string, mode: DraftSlot, starter: string) {
  return useStored<CodeDraft>(`draft.${exercise}.${mode}`, KINDS.draft, { code: starter });
}

/** Back to the starter with the clock stopped. The code and the time that it replaces are kept. */
export function resetDraft(exercise: string, slot: DraftSlot, starter: string): void {
  const key = `draft.${exercise}.${slot}`;
  updateStored(
    key,
    KINDS.draft,
    { code: starter },
    ({ code, beforeReset, seconds, lastSeconds }) => {
      if (beforeReset !== undefined && ![starter, beforeReset].includes(code))
        putAside(key, textFor({ code: beforeReset }));
      return {
        ...STOPPED,
        code: starter,
        beforeReset: code === starter ? beforeReset : code,
        seconds: undefined,
        lastSeconds: seconds ?? lastSeconds,
      };
    },
  );
}

export function useOwnCases(exercise: string) {
  return useStored(`cases.${exercise}`, KINDS.cases, NO_CASES);
}
