import { z } from 'zod';

const oneOf = (words: string) => z.string().refine((word) => words.split(' ').includes(word));
const digits = z
  .string()
  .min(4)
  .max(10)
  .refine((id) => id.split('').every((each) => '0123456789'.includes(each)));

const withoutOrder = z
  .object({
    action: oneOf('refund question other'),
    reason: oneOf('damaged not_received wrong_item other'),
  })
  .catchall(z.never());

export const intentSchema = withoutOrder.extend({ orderId: digits }).or(withoutOrder);
