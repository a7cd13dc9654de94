import { z } from 'zod';
import { chance, id, text } from '../../policy/schema/basics.ts';
import type { Source } from './references.ts';

const measured = { source: id, model: text, setting: text };
const comparisons = z.array(z.strictObject({ ...measured, before: chance, after: chance }));

export const measurementsSchema = z.strictObject({
  retries: z.array(
    z.strictObject({
      ...measured,
      perAttempt: chance,
      attempts: z.int().positive(),
      observed: chance,
    }),
  ),
  adaptive: comparisons,
  layers: comparisons,
});

export type Measurements = z.infer<typeof measurementsSchema> & { sources: Source[] };
