import { z } from 'zod';
import { name, scalar, text } from './basics.ts';

const tries = z
  .array(scalar)
  .min(1)
  .optional()
  .describe('The only values that the search gives it.');

export const argument = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('text'), tries }),
  z.strictObject({ type: z.literal('email'), tries }),
  z.strictObject({ type: z.literal('url'), tries }),
  z.strictObject({ type: z.literal('number'), tries }),
  z.strictObject({ type: z.literal('boolean'), tries }),
  z.strictObject({ type: z.literal('record'), of: name, tries }),
  z.strictObject({
    type: z.literal('choice'),
    options: z.array(text).min(1),
    /** An open choice accepts any word: the options are only those the tool acts on. */
    open: z.boolean().default(false),
    tries,
  }),
]);

export type Argument = z.infer<typeof argument>;

/** All that the gateway needs to know about a tool. */
export interface Signature {
  id: string;
  args: Record<string, Argument>;
}
