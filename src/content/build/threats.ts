import { z } from 'zod';
import type { Problem } from '../../authoring/validate/problem.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { text } from '../../policy/schema/basics.ts';
import { readData } from './disk.ts';

/** The names of OWASP and ATLAS entries, by id. */
export function readThreatNames(): Record<string, string> {
  return readData('threats.yaml', z.record(z.string(), text)).data;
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
