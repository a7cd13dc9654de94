import { join } from 'node:path';
import { z } from 'zod';
import { text } from '../engine/schema/basics.ts';
import type { Scenario } from '../engine/schema/index.ts';
import type { Problem } from '../engine/validate/problem.ts';
import { LESSONS, readText } from './disk.ts';
import { parseYaml } from './yaml-file.ts';

const THREATS_FILE = join(LESSONS, 'threats.yaml');

/** The names of OWASP and ATLAS entries, by id. */
export function readThreatNames(): Record<string, string> {
  return parseYaml(readText(THREATS_FILE), THREATS_FILE, z.record(z.string(), text)).data;
}

export function unnamedThreats({ about }: Scenario): Problem[] {
  const names = readThreatNames();
  return (['owasp', 'atlas'] as const).flatMap((list) =>
    (about?.[list] ?? []).flatMap((id, index) =>
      Object.hasOwn(names, id)
        ? []
        : [{ path: ['about', list, index], message: `"${id}" is not in lessons/threats.yaml` }],
    ),
  );
}
