import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { z } from 'zod';
import { trialsOf } from '../engine/drills/which-control.ts';
import { builtInScenario, LESSONS, readText, scenarioFiles } from './disk.ts';
import {
  owaspSchema,
  poolOf,
  questionSchema,
  systemsSchema,
  trifectaSchema,
  type Question,
} from './drill-schema.ts';
import { TOPIC_IDS } from './topics.ts';
import { parseYaml, type YamlFile } from './yaml-file.ts';

const DRILLS = join(LESSONS, 'drills');

function read<T>(name: string, schema: z.ZodType<T>): YamlFile<T> {
  const file = join(DRILLS, name);
  return parseYaml(readText(file), file, schema);
}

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
