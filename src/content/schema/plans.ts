import { z } from 'zod';
import { text } from '../../policy/schema/basics.ts';
import { stepRef } from './assessment.ts';

const block = z.strictObject({
  title: text,
  minutes: z.int().positive(),
  /** At the projector, on the learners' own devices, or a break. */
  mode: z.enum(['present', 'work', 'break']),
  steps: z.array(stepRef).default([]),
  say: z.array(text).default([]),
  misconceptions: z.array(z.strictObject({ belief: text, reply: text })).default([]),
  discuss: z.array(z.strictObject({ question: text, listenFor: text })).default([]),
});

export const plan = z
  .strictObject({
    title: text,
    minutes: z.int().positive(),
    summary: text,
    prepare: z.array(text).default([]),
    blocks: z.array(block).min(1),
  })
  .refine(
    ({ minutes, blocks }) => minutes === blocks.reduce((sum, each) => sum + each.minutes, 0),
    {
      path: ['minutes'],
      error: 'expected the sum of the blocks',
    },
  );

export type Block = z.infer<typeof block>;
export type Plan = z.infer<typeof plan> & { id: string };
