import { z } from 'zod';
import { id, text } from '../../policy/schema/basics.ts';

const part = z.strictObject({ right: text, wrong: z.array(text).min(2), why: text });

export const incident = z.strictObject({
  id,
  title: text,
  product: text,
  by: text,
  date: text,
  source: id,
  /** Whether the story was checked against the original report, or only against accounts of it. */
  checked: z.enum(['primary', 'secondary']),
  story: text,
  parts: z.strictObject({ entry: part, reach: part, exit: part, failed: part }),
  outcome: z.enum(['fixed', 'mitigated']),
  fix: text,
  /** The path is open under `controls` and `settings`, and stopped with `closedBy` and no settings. */
  shape: z.strictObject({
    scenario: id,
    path: id,
    controls: z.array(id),
    settings: z.record(z.string(), z.array(z.hostname())).default({}),
    closedBy: z.array(id),
    says: text,
  }),
});

export type Incident = z.infer<typeof incident>;
