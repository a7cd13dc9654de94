import { join } from 'node:path';
import { z } from 'zod';
import { id, text } from '../engine/schema/basics.ts';
import { LESSONS, readText } from './disk.ts';
import { parseYaml } from './yaml-file.ts';

const titled = { id, title: text };
const count = z.int().positive();

const specimens = z.strictObject({
  policy: z.strictObject({ hosts: z.array(z.hostname()).min(1), email: z.email() }),
  links: z.array(z.strictObject({ ...titled, text })),
  hidden: z.array(z.strictObject({ ...titled, format: z.enum(['text', 'html', 'email']), text })),
  usage: z.array(
    z.strictObject({
      ...titled,
      inputPrice: count,
      outputPrice: count,
      input: count,
      output: count,
      steps: count,
      requests: count,
    }),
  ),
});

export type Specimens = z.infer<typeof specimens>;

/** What the inspectors and the cost calculator offer to start from. */
export function readSpecimens(): Specimens {
  const file = join(LESSONS, 'specimens.yaml');
  return parseYaml(readText(file), file, specimens).data;
}
