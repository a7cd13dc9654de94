import { readStored, useStored } from '../stored.ts';
import { KINDS, type Saved } from './kinds.ts';

export const MODES = ['write', 'bug', 'memory'] as const;
export type Mode = (typeof MODES)[number];
export type Draft = Saved<'draft'>;

const NO_CASES: Saved<'cases'> = { cases: [] };

export function readDraft(exercise: string, mode: Mode): Draft | undefined {
  return readStored(`draft.${exercise}.${mode}`, KINDS.draft);
}

export function useDraft(exercise: string, mode: Mode, starter: string) {
  return useStored<Draft>(`draft.${exercise}.${mode}`, KINDS.draft, { code: starter });
}

export function useOwnCases(exercise: string) {
  return useStored(`cases.${exercise}`, KINDS.cases, NO_CASES);
}
