import * as z from 'zod/mini';
import { readStored, saveStored } from './stored.ts';

const noteSchema = z.object({ mitigation: z.string(), owner: z.string() });

export type RiskNote = z.infer<typeof noteSchema>;

export const BLANK_NOTE: RiskNote = { mitigation: '', owner: '' };

// One key a note, so that two tabs working on different risks never overwrite each other.
const keyOf = (scenario: string, harm: string) => `risk.${scenario}.${harm}`;

export function readNote(scenario: string, harm: string): RiskNote | undefined {
  return readStored(keyOf(scenario, harm), noteSchema);
}

export function saveNote(scenario: string, harm: string, note: RiskNote): boolean {
  return saveStored(keyOf(scenario, harm), noteSchema, note);
}
