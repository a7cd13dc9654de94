import * as z from 'zod/mini';
import { readStored, useStored } from './stored.ts';

export const MODES = ['write', 'bug', 'memory'] as const;
export type Mode = (typeof MODES)[number];

const draftSchema = z.object({
  code: z.string(),
  /** The code that the last reset replaced. */
  beforeReset: z.optional(z.string()),
  /** Whether any run in this mode has passed. */
  passed: z.optional(z.boolean()),
  /** From memory: when the clock started, and how long it then took to pass. */
  startedAt: z.optional(z.number()),
  seconds: z.optional(z.number()),
});
export type Draft = z.infer<typeof draftSchema>;

const casesSchema = z.object({
  cases: z.array(z.object({ args: z.array(z.string()), expected: z.string() })),
});
const NO_CASES: z.infer<typeof casesSchema> = { cases: [] };

const keyOf = (exercise: string, mode: Mode) => `draft.${exercise}.${mode}`;

export function readDraft(exercise: string, mode: Mode): Draft | undefined {
  return readStored(keyOf(exercise, mode), draftSchema);
}

export function useDraft(exercise: string, mode: Mode, starter: string) {
  return useStored<Draft>(keyOf(exercise, mode), draftSchema, { code: starter });
}

export function useOwnCases(exercise: string) {
  return useStored(`cases.${exercise}`, casesSchema, NO_CASES);
}
