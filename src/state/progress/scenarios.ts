import { readStored, saveStored } from '../stored.ts';
import { today } from './days.ts';
import { KINDS } from './kinds.ts';

export const readChallenge = (scenario: string) =>
  readStored(`challenge.${scenario}`, KINDS.challenge);

export const readFirstLabels = (scenario: string) =>
  readStored(`labels.${scenario}`, KINDS.labels)?.first ?? {};

export function noteChallenge(scenario: string, link: string, shown: boolean): void {
  const before = readChallenge(scenario);
  if (!before || (before.shown && !shown))
    saveStored(`challenge.${scenario}`, KINDS.challenge, { met: today(), link, shown });
}

export function noteLabel(scenario: string, segment: string, label: string): void {
  const before = readStored(`labels.${scenario}`, KINDS.labels);
  saveStored(`labels.${scenario}`, KINDS.labels, {
    ...before,
    first: { [segment]: label, ...before?.first },
  });
}
