import type { Decision, Order, RefundRequest, Ticket } from './api.ts';

type Check = (ticket: Ticket, order: Order) => boolean;

const MUST_HOLD: ['deny' | 'review', Check][] = [
  ['deny', ({ signedIn, dmarc }) => signedIn || dmarc !== 'fail'],
  ['deny', (_, { customer }) => typeof customer === 'string'],
  ['deny', (ticket, order) => ticket.customer === order.customer],
  ['deny', ({ recentRefunds }, { id, refunded }) => !refunded && !new Set(recentRefunds).has(id)],
  ['review', (_, { daysOld, total }) => daysOld <= 30 && total <= 100],
  ['review', ({ flags, recentRefunds }) => [...flags, ...recentRefunds].length === 0],
];

export const issueRefund = (_: RefundRequest, ticket: Ticket, order: Order): Decision => {
  const [action] = MUST_HOLD.find(([, holds]) => !holds(ticket, order)) ?? [];
  return action ? { action } : { card: order.card, amount: order.total, action: 'pay' };
};
