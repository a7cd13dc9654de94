import { join } from 'node:path';
import { z } from 'zod';
import { id, text } from '../engine/schema/basics.ts';
import { LESSONS, readText } from './disk.ts';
import { parseYaml, type YamlFile } from './yaml-file.ts';

const slot = z.union(
  [
    z.strictObject({ lesson: id }),
    z.strictObject({ exercise: id }),
    z.strictObject({ break: text, minutes: z.int().positive() }),
  ],
  'expected a lesson, an exercise, or a break with its minutes',
);

const day = z.strictObject({
  parts: z.array(z.strictObject({ title: text, aim: text, slots: z.array(slot).min(1) })),
  /** Exercises that the day leaves for afterwards. */
  later: z.array(id),
});

export type FullDay = z.infer<typeof day>;

export function readDay(): YamlFile<FullDay> {
  const file = join(LESSONS, 'day.yaml');
  return parseYaml(readText(file), file, day);
}
