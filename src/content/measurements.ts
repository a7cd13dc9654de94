import { join } from 'node:path';
import { z } from 'zod';
import { idsOf } from '../engine/lookup.ts';
import { chance, id, text } from '../engine/schema/basics.ts';
import { unknown } from '../engine/validate/problem.ts';
import { LESSONS, readText } from './disk.ts';
import { readSources, type Source } from './reference-files.ts';
import { parseYaml } from './yaml-file.ts';

const MEASUREMENTS_FILE = join(LESSONS, 'measurements.yaml');

const measured = { source: id, model: text, setting: text };
const comparisons = z.array(z.strictObject({ ...measured, before: chance, after: chance }));

const schema = z.strictObject({
  retries: z.array(
    z.strictObject({
      ...measured,
      perAttempt: chance,
      attempts: z.int().positive(),
      observed: chance,
    }),
  ),
  adaptive: comparisons,
  layers: comparisons,
});

export type Measurements = z.infer<typeof schema> & { sources: Source[] };

export function readMeasurements(): Measurements {
  const { data, reject } = parseYaml(readText(MEASUREMENTS_FILE), MEASUREMENTS_FILE, schema);
  const all = readSources();
  const known = idsOf(all);
  reject(
    (['retries', 'adaptive', 'layers'] as const).flatMap((list) =>
      data[list].flatMap(({ source }, index) =>
        known.includes(source)
          ? []
          : [{ path: [list, index, 'source'], message: unknown('source', source, known) }],
      ),
    ),
  );
  const cited = Object.values(data).flatMap((rows) => rows.map(({ source }) => source));
  return { ...data, sources: all.filter((source) => cited.includes(source.id)) };
}
