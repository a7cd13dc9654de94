import { z } from 'zod';
import { chance, id, name, rule, scalar, template, text } from './basics.ts';

/** Left out, a rule applies to every tool. */
const tools = z.array(id).min(1).optional();

const requirement = z.strictObject({
  tools,
  that: rule,
  else: z.enum(['deny', 'review']).default('deny'),
  because: template,
});

const view = z.enum(['action', 'source', 'summary']);

export const control = z.strictObject({
  id,
  title: text,
  reason: text,
  misses: text,
  require: z.array(requirement).default([]),
  shows: z.array(view).min(1).default(['action']),
  withhold: z.array(id).default([]),
  set: z.record(name, scalar).default({}),
  alert: z.array(z.strictObject({ tools, when: rule, says: template })).default([]),
});

export const notices = z.partialRecord(view, rule);

export const layer = z.strictObject({
  id,
  title: text,
  description: text,
  factor: chance.gt(0, 'expected a factor above 0: only a control can close a path'),
});

export type Requirement = z.infer<typeof requirement>;
export type View = z.infer<typeof view>;
export type Control = z.infer<typeof control>;
export type Layer = z.infer<typeof layer>;
