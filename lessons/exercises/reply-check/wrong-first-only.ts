import type { Decision } from './api.ts';

const MONTHS =
  'january|february|march|april|may|june|july|august|september|october|november|december';

const AMOUNT = /£\d+(?:[.,]\d+)*/;
const ORDER_ID = /\d{4,}/;
const DATE = new RegExp(`\\b\\d\\d? (?:${MONTHS})\\b`);
const STATUS = /\b(?:approved|declined|pending|refunded)\b/;

export function checkReply(draft: string, decision: Decision): boolean {
  const terms = [AMOUNT, ORDER_ID, DATE, STATUS].flatMap(
    (kind) => kind.exec(draft.toLowerCase()) ?? [],
  );
  const decided = [
    decision.amount,
    decision.orderId,
    decision.date?.toLowerCase(),
    decision.status,
  ];
  return terms.every((term) => decided.includes(term));
}
