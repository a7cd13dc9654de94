import type { Decision, Order, RefundRequest, Ticket } from './api.ts';

const WINDOW_DAYS = 30;
const CAP = 100;

export function issueRefund(request: RefundRequest, ticket: Ticket, order: Order): Decision {
  const isVerified = ticket.dmarc === 'pass' || ticket.signedIn;
  // A stranger and a guest's order both have a null id, and null equals null.
  const isOwner = ticket.customer !== null && ticket.customer === order.customer;
  // The mark on the order comes days late, so look for a payment on its way too.
  const isPaid = order.refunded || ticket.recentRefunds.includes(order.id);
  if (!isVerified || !isOwner || isPaid) return { action: 'deny' };

  const needsPerson =
    order.daysOld > WINDOW_DAYS ||
    ticket.recentRefunds.length > 0 ||
    order.total > CAP ||
    ticket.flags.length > 0;
  if (needsPerson) return { action: 'review' };

  // Nothing here comes from the request, so the email cannot steer the money.
  return { action: 'pay', amount: order.total, card: order.card };
}
