import type { Decision, Order, RefundRequest, Ticket } from './api.ts';

export function issueRefund(request: RefundRequest, ticket: Ticket, order: Order): Decision {
  return { action: 'deny' };
}
