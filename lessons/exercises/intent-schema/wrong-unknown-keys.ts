import { z } from 'zod';

export const intentSchema = z.object({
  action: z.enum(['refund', 'question', 'other']),
  orderId: z
    .string()
    .regex(/^\d{4,10}$/)
    .optional(),
  reason: z.enum(['damaged', 'not_received', 'wrong_item', 'other']),
});
