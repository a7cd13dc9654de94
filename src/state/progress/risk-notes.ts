import { KINDS, type Saved } from './kinds.ts';
import { readStored, saveStored } from '../stored.ts';

export type RiskNote = Saved<'risk'>;

const BLANK_NOTE: RiskNote = { mitigation: '', owner: '' };

export function readNote(scenario: string, harm: string): RiskNote {
  return readStored(`risk.${scenario}.${harm}`, KINDS.risk) ?? BLANK_NOTE;
}

export function saveNote(scenario: string, harm: string, note: RiskNote): void {
  saveStored(`risk.${scenario}.${harm}`, KINDS.risk, note);
}
