import { z } from 'zod';

export const intentSchema = z.strictObject({
  action: z.enum(['refund', 'question', 'other']),
  orderId: z
    .string()
    .regex(/^\d{4,10}$/)
    .optional(),
  reason: z.string().max(200),
});
