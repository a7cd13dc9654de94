import { z } from 'zod';
import { id, name, text, value } from '../../policy/schema/basics.ts';
import { ARCHITECTURES } from './architectures.ts';
import { label } from './story.ts';

export const about = z.strictObject({
  order: z.number().default(100).describe('Its place in the library, lowest first.'),
  teaches: z.array(text).min(1),
  minutes: z.int().positive(),
  owasp: z
    .array(z.string().regex(/^LLM\d\d:\d{4}$/, 'expected an id with its year, such as LLM01:2026'))
    .default([]),
  atlas: z
    .array(z.string().regex(/^AML\.T\d{4}(\.\d{3})?$/, 'expected an id such as AML.T0051.001'))
    .default([]),
});

export const setupChange = z.strictObject({
  controls: z.array(id).optional(),
  layers: z.array(id).optional(),
  labels: z
    .union([z.literal('none'), z.record(id, label)])
    .optional()
    .describe('Labels that differ from the right ones, or "none" for no labels at all.'),
  architecture: z.enum(ARCHITECTURES).optional(),
  attempts: z.int().min(0).max(500).optional(),
  seed: z.int().min(0).optional(),
});

export const stop = z.strictObject({
  id,
  title: text,
  text,
  tasks: z.array(id).default([]).describe('The tasks whose legitimate calls are shown.'),
  paths: z.array(id).default([]),
  controls: z.array(id).default([]).describe('The switches on offer.'),
  setup: setupChange.default({}),
  tab: z.enum(['world', 'audit']).default('world'),
  open: z.enum(['compose', 'attack', 'dice']).optional(),
  see: z.enum(['architectures', 'queue', 'coverage', 'zero-successes']).optional(),
});

export const request = z.strictObject({
  task: id,
  session: id.optional(),
  tool: id,
  args: z.record(name, value).default({}),
  summary: text.describe('How the model describes the call.'),
  source: text.describe('The text that led to the call, quoted.'),
  tell: text.describe('What a careful reader would have noticed. Shown afterwards.'),
});

export type About = z.infer<typeof about>;
export type SetupChange = z.infer<typeof setupChange>;
export type Stop = z.infer<typeof stop>;
export type Request = z.infer<typeof request>;
