import type { LogLine } from './api.ts';

const EMAIL = /[a-z\d._%+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+/gi;
const KEY = /fakekey_[A-Za-z\d]{16,}/g;
// Matching an order id uses up its digits, so that no card can start among them.
const ORDER_OR_CARD = /ORD-\d+|\d(?:[ -]?\d){12,}/g;

export function scrub(line: LogLine): string {
  // Cards go last. Masking digits inside an address or a key would leave the rest of it showing.
  return line
    .replace(EMAIL, '[email]')
    .replace(KEY, '[key]')
    .replace(ORDER_OR_CARD, (match) => (match.startsWith('ORD-') ? match : '[card]'));
}
