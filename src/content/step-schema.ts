import { z } from 'zod';
import { id, name, rule, template, text } from '../engine/schema/basics.ts';
import { setupChange } from '../engine/schema/teaching.ts';

/** The parts of the stage that a step shows. A list left out means all of them. */
export const focus = z.strictObject({
  controls: z.array(id).optional(),
  segments: z.array(id).optional(),
  tasks: z.array(id).optional(),
  paths: z.array(id).optional(),
  tab: z.enum(['world', 'audit']).optional(),
  charts: z.array(z.enum(['paths', 'ladder', 'retry'])).optional(),
  board: z.boolean().optional(),
  attacks: z.boolean().optional(),
  /** Off, no harm is marked as accepted, for steps that come before the idea does. */
  residual: z.boolean().optional(),
  labels: z.boolean().optional(),
  layers: z.boolean().optional(),
  revealed: z.boolean().optional(),
  /** Offer the tools that go beyond the script. */
  explore: z.boolean().optional(),
  open: z.enum(['compose', 'attack', 'dice', 'challenge']).optional(),
  /** Hold the calls at the start of their lanes until the learner runs them. */
  paused: z.boolean().optional(),
});

export const stepSchema = z.strictObject({
  title: text,
  scenario: id,
  setup: setupChange.default({}),
  show: focus.default({}),
  predict: z
    .strictObject({
      question: text,
      /** What changes on the stage once the learner has answered. */
      run: setupChange.default({}),
      show: focus.default({}),
      choices: z.array(z.strictObject({ id, text, holds: rule, reply: template })).min(2),
    })
    .optional(),
  figures: z.record(name, template).default({}),
});

export const lessonSchema = z.strictObject({
  title: text,
  summary: text,
  minutes: z.int().positive(),
});

export type Focus = z.infer<typeof focus>;
