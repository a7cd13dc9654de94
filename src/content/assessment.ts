import { join } from 'node:path';
import { z } from 'zod';
import { id, text } from '../engine/schema/basics.ts';
import { LESSONS, readText } from './disk.ts';
import { parseYaml, type YamlFile } from './yaml-file.ts';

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

const assessment = z.strictObject({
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

export type Assessment = z.infer<typeof assessment>;

export function readAssessment(): YamlFile<Assessment> {
  const file = join(LESSONS, 'assessment.yaml');
  return parseYaml(readText(file), file, assessment);
}
