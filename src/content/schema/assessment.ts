import { z } from 'zod';
import { id, text } from '../../policy/schema/basics.ts';

export const stepRef = z.string().regex(/^[\w-]+\/[\w-]+$/, 'expected LESSON/STEP');

const question = z.strictObject({
  id,
  skill: id,
  question: text,
  right: id,
  choices: z.array(z.strictObject({ id, text, reply: text })).min(3),
  /** Where it is taught. */
  step: stepRef,
});

export const assessmentSchema = z.strictObject({
  skills: z.array(z.strictObject({ id, title: text })),
  systems: z.array(
    z.strictObject({
      id,
      title: text,
      summary: text,
      reads: z.array(text),
      tools: z.array(text),
      questions: z.array(question).min(1),
    }),
  ),
});

export type Assessment = z.infer<typeof assessmentSchema>;
