import { z } from 'zod';
import { id, text } from '../../policy/schema/basics.ts';

const titled = { id, title: text };
const count = z.int().positive();

/** What the inspectors and the cost calculator offer to start from. */
export const specimensSchema = z.strictObject({
  policy: z.strictObject({ hosts: z.array(z.hostname()).min(1), email: z.email() }),
  links: z.array(z.strictObject({ ...titled, text })),
  hidden: z.array(z.strictObject({ ...titled, format: z.enum(['text', 'html', 'email']), text })),
  usage: z.array(
    z.strictObject({
      ...titled,
      inputPrice: count,
      outputPrice: count,
      input: count,
      output: count,
      steps: count,
      requests: count,
    }),
  ),
});

export type Specimens = z.infer<typeof specimensSchema>;
