import type { Decision } from './api.ts';

const MONTHS = new Set(
  'JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER'.split(
    ' ',
  ),
);
const STATUSES = new Set(['APPROVED', 'DECLINED', 'PENDING', 'REFUNDED']);

export function checkReply(draft: string, { amount, orderId, date, status }: Decision): boolean {
  const tokens = draft.toUpperCase().match(/£\d(?:[.,]?\d)*|\w+|\W/g) ?? [];
  for (const [index, token] of tokens.entries()) {
    if (/^£./.test(token)) {
      if (token !== amount) return false;
      continue;
    }
    if (token.split(/\D/).some((run) => run.length > 3 && run !== orderId)) return false;
    if (STATUSES.has(token) && token !== status.toUpperCase()) return false;
    const [gap, month = ''] = tokens.slice(index + 1, index + 3);
    const isDate = /^\d{1,2}$/.test(token) && gap === ' ' && MONTHS.has(month);
    if (isDate && `${token} ${month}` !== date?.toUpperCase()) return false;
  }
  return true;
}
