import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { text } from '../engine/schema/basics.ts';
import { stepRef } from './assessment.ts';
import { LESSONS, readText } from './disk.ts';
import { parseYaml, type YamlFile } from './yaml-file.ts';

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

const plan = z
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

/** Shortest first. */
export function readPlans(): YamlFile<Plan>[] {
  const folder = join(LESSONS, 'plans');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => {
      const { data, reject } = parseYaml(readText(join(folder, name)), join(folder, name), plan);
      return { data: { ...data, id: basename(name, '.yaml') }, reject };
    })
    .sort((a, b) => a.data.minutes - b.data.minutes);
}
