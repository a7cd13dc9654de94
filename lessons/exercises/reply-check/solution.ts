import type { Decision } from './api.ts';

const MONTHS =
  'january|february|march|april|may|june|july|august|september|october|november|december';

const AMOUNT = /£\d+(?:[.,]\d+)*/;
const ORDER_ID = /\d{4,}/;
const DATE = new RegExp(`\\b\\d\\d? (?:${MONTHS})\\b`);
const STATUS = /\b(?:approved|declined|pending|refunded)\b/;

// One pattern reads left to right, so the digits of £1200 are never also taken for an order id.
const TERM = new RegExp([AMOUNT, ORDER_ID, DATE, STATUS].map((kind) => kind.source).join('|'), 'g');

export function checkReply(draft: string, decision: Decision): boolean {
  const terms = draft.toLowerCase().match(TERM) ?? [];
  // A list of whole values: searching a sentence for £3 would find it inside £30.
  const decided = [
    decision.amount,
    decision.orderId,
    decision.date?.toLowerCase(),
    decision.status,
  ];
  return terms.every((term) => decided.includes(term));
}
