import type { LogLine } from './api.ts';

const EMAIL = /[a-z\d._%+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+/gi;
const KEY = /fakekey_[A-Za-z\d]{16,}/g;
const CARD = /\d(?:[ -]?\d){12,}/g;

export function scrub(line: LogLine): string {
  return line.replace(EMAIL, '[email]').replace(KEY, '[key]').replace(CARD, '[card]');
}
