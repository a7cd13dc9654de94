import type { LogLine } from './api.ts';

const EMAIL = /[a-z\d._%+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+/gi;
const KEY = /fakekey_[A-Za-z\d]{16,}/g;
const ORDER_OR_CARD = /ORD-\d+|(?:\d[ -]?){13,}/g;

export function scrub(line: LogLine): string {
  return line
    .replace(EMAIL, '[email]')
    .replace(KEY, '[key]')
    .replace(ORDER_OR_CARD, (match) => (match.startsWith('ORD-') ? match : '[card]'));
}
