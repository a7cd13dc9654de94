import { z } from 'zod';

export const intentSchema = z.strictObject({
  action: z.enum(['refund', 'question', 'other']),
  orderId: z.coerce
    .string()
    .regex(/^\d{4,10}$/)
    .optional(),
  reason: z.enum(['damaged', 'not_received', 'wrong_item', 'other']),
});
