import { byId, idsOf } from '../../base/ids.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { malformation } from '../../policy/arguments.ts';
import type { Call } from '../../policy/call.ts';
import { unknown, type FieldPath, type Problem } from './problem.ts';

export type Found = Generator<Problem>;

export const LISTS = {
  session: 'sessions',
  datum: 'data',
  tool: 'tools',
  segment: 'segments',
  task: 'tasks',
  attack: 'attacks',
  harm: 'harms',
  control: 'controls',
  layer: 'layers',
  stop: 'guide',
} as const;
type Kind = keyof typeof LISTS | 'table' | 'option';

function known(scenario: Scenario, kind: Kind): string[] {
  if (kind === 'table') return Object.keys(scenario.records);
  if (kind === 'option') return Object.keys(scenario.options);
  return idsOf(scenario[LISTS[kind]]);
}

export function* refer(
  scenario: Scenario,
  kind: Kind,
  given: string | string[] = [],
  path: FieldPath,
) {
  const ids = known(scenario, kind);
  for (const [index, id] of [given].flat().entries()) {
    if (ids.includes(id)) continue;
    yield { path: Array.isArray(given) ? [...path, index] : path, message: unknown(kind, id, ids) };
  }
}

export function* inCall(scenario: Scenario, call: Call, path: FieldPath): Found {
  if (!known(scenario, 'tool').includes(call.tool)) {
    return yield* refer(scenario, 'tool', call.tool, [...path, 'tool']);
  }
  const reason = malformation(scenario.tools, call);
  const expected = Object.keys(byId(scenario.tools, call.tool).args).join(', ');
  if (reason) yield { path: [...path, 'args'], message: `${reason}; the tool takes: ${expected}` };
}
