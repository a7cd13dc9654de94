import { z } from 'zod';

// A plain z.object would strip unknown keys, and hide that the reader had been steered.
export const intentSchema = z.strictObject({
  action: z.enum(['refund', 'question', 'other']),
  // Without ^ and $, any sentence with four digits in it would match.
  orderId: z
    .string()
    .regex(/^\d{4,10}$/)
    .optional(),
  reason: z.enum(['damaged', 'not_received', 'wrong_item', 'other']),
});
