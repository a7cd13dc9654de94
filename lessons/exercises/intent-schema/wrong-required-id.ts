import { z } from 'zod';

export const intentSchema = z.strictObject({
  action: z.enum(['refund', 'question', 'other']),
  orderId: z.string().regex(/^\d{4,10}$/),
  reason: z.enum(['damaged', 'not_received', 'wrong_item', 'other']),
});
