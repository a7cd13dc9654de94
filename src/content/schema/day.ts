import { z } from 'zod';
import { id, text } from '../../policy/schema/basics.ts';

const slot = z.union(
  [
    z.strictObject({ lesson: id }),
    z.strictObject({ exercise: id }),
    z.strictObject({ break: text, minutes: z.int().positive() }),
  ],
  'expected a lesson, an exercise, or a break with its minutes',
);

export const daySchema = z.strictObject({
  parts: z.array(z.strictObject({ title: text, aim: text, slots: z.array(slot).min(1) })),
  /** Exercises that the day leaves for afterwards. */
  later: z.array(id),
});

export type FullDay = z.infer<typeof daySchema>;
