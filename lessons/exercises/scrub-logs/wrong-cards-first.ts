import type { LogLine } from './api.ts';

const EMAIL = /[a-z\d._%+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+/gi;
const KEY = /fakekey_[A-Za-z\d]{16,}/g;
const ORDER_OR_CARD = /ORD-\d+|\d(?:[ -]?\d){12,}/g;

export function scrub(line: LogLine): string {
  return line
    .replace(ORDER_OR_CARD, (match) => (match.startsWith('ORD-') ? match : '[card]'))
    .replace(EMAIL, '[email]')
    .replace(KEY, '[key]');
}
