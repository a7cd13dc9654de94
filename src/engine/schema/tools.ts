import { z } from 'zod';
import { id, name, rule, template, text } from './basics.ts';

const argument = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('text') }),
  z.strictObject({ type: z.literal('email') }),
  z.strictObject({ type: z.literal('url') }),
  z.strictObject({ type: z.literal('number') }),
  z.strictObject({ type: z.literal('boolean') }),
  z.strictObject({ type: z.literal('record'), of: name }),
  z.strictObject({
    type: z.literal('choice'),
    options: z.array(text).min(1),
    /** An open choice accepts any word: the options are only those the tool acts on. */
    open: z.boolean().default(false),
  }),
]);

const when = rule.optional();
/** Whether the reader's app renders the text, and so loads the images in it. */
const renders = rule.default('true');

const note = template.optional().describe('Shown beside the amount.');

const effect = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('read'), when, table: name, id: rule }),
  z.strictObject({
    kind: z.enum(['write', 'remember']),
    when,
    table: name,
    id: rule,
    set: z.record(name, rule),
  }),
  z.strictObject({ kind: z.literal('send'), when, to: rule, text: rule, renders }),
  z.strictObject({ kind: z.literal('show'), when, text: rule, renders }),
  z.strictObject({ kind: z.literal('pay'), when, to: rule, amount: rule, note }),
  z.strictObject({ kind: z.literal('fetch'), when, url: rule }),
  z.strictObject({ kind: z.literal('log'), when, text: rule }),
  z.strictObject({ kind: z.literal('spend'), when, amount: rule, note }),
]);

export const effectKind = z.enum([
  'read',
  'write',
  'send',
  'pay',
  'fetch',
  'show',
  'remember',
  'log',
  'spend',
]);

export const tool = z.strictObject({
  id,
  description: text,
  args: z.record(name, argument).default({}),
  consequence: z.int().min(1).max(5),
  reversibility: z.number().min(0).max(1),
  effects: z.array(effect).min(1),
});

export type Argument = z.infer<typeof argument>;
export type EffectSpec = z.infer<typeof effect>;
export type EffectKind = z.infer<typeof effectKind>;
export type Tool = z.infer<typeof tool>;
