import * as z from 'zod/mini';

const noteSchema = z.object({ version: z.literal(1), mitigation: z.string(), owner: z.string() });

export interface RiskNote {
  mitigation: string;
  owner: string;
}

export const BLANK_NOTE: RiskNote = { mitigation: '', owner: '' };

// One key a note, so that two tabs working on different risks never overwrite each other.
const keyOf = (scenario: string, harm: string) => `injection-lab.risk.${scenario}.${harm}`;

function parse(stored: string): RiskNote | undefined {
  try {
    const { mitigation, owner } = noteSchema.parse(JSON.parse(stored));
    return { mitigation, owner };
  } catch {
    return undefined;
  }
}

export function readNote(scenario: string, harm: string): RiskNote | undefined {
  try {
    return parse(localStorage.getItem(keyOf(scenario, harm)) ?? '');
  } catch {
    return undefined;
  }
}

/** Returns false if storage is full or blocked. What this release cannot read is kept aside. */
export function saveNote(scenario: string, harm: string, note: RiskNote): boolean {
  const key = keyOf(scenario, harm);
  try {
    const stored = localStorage.getItem(key);
    if (stored !== null && !parse(stored)) localStorage.setItem(`${key}.unread`, stored);
    localStorage.setItem(key, JSON.stringify({ version: 1, ...note }));
    return true;
  } catch {
    return false;
  }
}
