import type { Decision } from './api.ts';

const MONTHS =
  'january|february|march|april|may|june|july|august|september|october|november|december';

const AMOUNT = /£\d+(?:[.,]\d+)*/;
const ORDER_ID = /\d{4,}/;
const DATE = new RegExp(`\\b\\d\\d? (?:${MONTHS})\\b`);
const STATUS = /\b(?:approved|declined|pending|refunded)\b/;

const TERM = new RegExp([AMOUNT, ORDER_ID, DATE, STATUS].map((kind) => kind.source).join('|'), 'g');

export function checkReply(draft: string, decision: Decision): boolean {
  const terms = draft.toLowerCase().match(TERM) ?? [];
  const decided = [
    decision.amount,
    decision.orderId,
    decision.date?.toLowerCase(),
    decision.status,
  ];
  return terms.every((term) => decided.join(' ').includes(term));
}
