import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { z } from 'zod';
import type { YamlFile } from '../../authoring/files/yaml-file.ts';
import { trialsOf } from '../../teaching/drills/which-control.ts';
import {
  owaspSchema,
  poolOf,
  questionSchema,
  systemsSchema,
  trifectaSchema,
  type Question,
} from '../schema/drill.ts';
import { TOPIC_IDS } from '../schema/topics.ts';
import { builtInScenario, LESSONS, readData, scenarioFiles } from './disk.ts';

const DRILLS = join(LESSONS, 'drills');

const read = <T>(name: string, schema: z.ZodType<T>) => readData(join('drills', name), schema);

/** In the order of the course. */
export function readQuestions(): YamlFile<Question>[] {
  return readdirSync(join(DRILLS, 'questions'))
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => {
      const { data, reject } = read(join('questions', name), questionSchema);
      return { data: { ...data, id: basename(name, '.yaml') }, reject };
    })
    .sort((a, b) => TOPIC_IDS.indexOf(a.data.topic) - TOPIC_IDS.indexOf(b.data.topic));
}

export const readSystems = () => read('systems.yaml', systemsSchema);

export function readPools() {
  return {
    labels: read('labels.yaml', poolOf('trusted', 'untrusted')).data,
    measures: read('measures.yaml', poolOf('control', 'layer')).data,
    trifecta: read('trifecta.yaml', trifectaSchema).data,
    owasp: read('owasp.yaml', owaspSchema).data,
    systems: readSystems().data,
    // The capstone is to be met unaided, so its answers stay out of the drills.
    trials: [...scenarioFiles().keys()]
      .map(builtInScenario)
      .filter(({ capstone }) => !capstone)
      .map(trialsOf),
  };
}

export type Pools = ReturnType<typeof readPools>;
