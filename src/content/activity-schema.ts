import { z } from 'zod';
import { id, name, text } from '../engine/schema/basics.ts';
import { setupChange } from '../engine/schema/teaching.ts';

const titled = { id, title: text };

/** What a learner does in a step that is not the stage. */
export const activity = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('journey'),
    /** `plant` says how an attacker's words get there. An entry with none is out of their reach. */
    entries: z.array(z.strictObject({ ...titled, writer: text, plant: text.optional() })).min(2),
    exits: z.array(z.strictObject({ ...titled, order: text, output: text, result: text })).min(2),
  }),
  z.strictObject({
    kind: z.literal('stream'),
    parts: z
      .array(
        z.strictObject({
          source: text,
          outside: z.boolean().default(false),
          lines: z.array(text).min(1),
        }),
      )
      .min(2),
  }),
  z.strictObject({
    kind: z.literal('sort'),
    groups: z.array(z.strictObject(titled)).min(2),
    items: z
      .array(
        z.strictObject({
          ...titled,
          text: text.optional(),
          group: id,
          why: text,
          see: text.optional(),
        }),
      )
      .min(2),
  }),
  z.strictObject({
    kind: z.literal('order'),
    top: text,
    bottom: text,
    /** Listed as first shown. Items of equal rank may come in either order. */
    items: z.array(z.strictObject({ ...titled, text, rank: z.int(), why: text })).min(3),
  }),
  z.strictObject({
    kind: z.literal('blocklist'),
    phrases: z.array(text).min(1),
    attack: text,
    honest: z.array(z.strictObject({ from: text, text })).min(1),
  }),
  z.strictObject({ kind: z.literal('envelope'), tag: name, prompt: text, body: text }),
  z.strictObject({
    kind: z.literal('sets'),
    measures: z.array(z.strictObject({ title: text, text, setup: setupChange })).min(2),
  }),
  z.strictObject({ kind: z.literal('matrix') }),
  z.strictObject({
    kind: z.literal('retry'),
    part: z.enum(['sum', 'crowd', 'assumptions', 'published', 'zero']),
  }),
  z.strictObject({ kind: z.literal('exercise'), exercise: id }),
  z.strictObject({
    kind: z.literal('write'),
    setting: z.array(text).default([]),
    question: text,
    strong: z.array(text).min(1),
    points: z.array(text).min(2),
  }),
  z.strictObject({ kind: z.literal('recap') }),
]);

export type Activity = z.infer<typeof activity>;
export type ActivityOf<Kind extends Activity['kind']> = Extract<Activity, { kind: Kind }>;
