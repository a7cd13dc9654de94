import type { LogLine } from './api.ts';

const EMAIL = /[a-z\d._%+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+/i;
const KEY = /fakekey_[A-Za-z\d]{16,}/;
const ORDER_OR_CARD = /ORD-\d+|\d(?:[ -]?\d){12,}/;

export function scrub(line: LogLine): string {
  return line
    .replace(EMAIL, '[email]')
    .replace(KEY, '[key]')
    .replace(ORDER_OR_CARD, (match) => (match.startsWith('ORD-') ? match : '[card]'));
}
