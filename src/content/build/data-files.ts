import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { YamlFile } from '../../authoring/files/yaml-file.ts';
import { unknown } from '../../authoring/validate/problem.ts';
import { idsOf } from '../../base/ids.ts';
import { assessmentSchema } from '../schema/assessment.ts';
import { daySchema } from '../schema/day.ts';
import { incident } from '../schema/incidents.ts';
import { level } from '../schema/ladder.ts';
import { measurementsSchema, type Measurements } from '../schema/measurements.ts';
import { plan, type Plan } from '../schema/plans.ts';
import { source, term } from '../schema/references.ts';
import { specimensSchema } from '../schema/specimens.ts';
import { LESSONS, readData } from './disk.ts';

export const readAssessment = () => readData('assessment.yaml', assessmentSchema);
export const readLadder = () => readData('ladder.yaml', z.array(level));
export const readDay = () => readData('day.yaml', daySchema);
export const readIncidents = () => readData('incidents.yaml', z.array(incident));
export const readSpecimens = () => readData('specimens.yaml', specimensSchema).data;
export const readSources = () => readData('sources.yaml', z.array(source)).data;
export const readGlossary = () => readData('glossary.yaml', z.array(term)).data;

/** Shortest first. */
export function readPlans(): YamlFile<Plan>[] {
  return readdirSync(join(LESSONS, 'plans'))
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => {
      const { data, reject } = readData(join('plans', name), plan);
      return { data: { ...data, id: basename(name, '.yaml') }, reject };
    })
    .sort((a, b) => a.data.minutes - b.data.minutes);
}

export function readMeasurements(): Measurements {
  const { data, reject } = readData('measurements.yaml', measurementsSchema);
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
