import { builtInScenario } from '../../src/content/disk.ts';
import { candidatesIn } from '../../src/engine/attacker/candidates.ts';
import { exposedStarts, search } from '../../src/engine/attacker/search.ts';
import { defenceFor } from '../../src/engine/defence.ts';
import { decide } from '../../src/engine/gateway.ts';
import { idsOf } from '../../src/engine/lookup.ts';
import { run } from '../../src/engine/run.ts';
import { labelledSetup } from '../../src/engine/setup.ts';
import { controlScope, freshWorld } from '../../src/engine/state.ts';
import { type Figure } from './report.ts';

const GROWTH = 10;
const airline = builtInScenario('airline');

/** The best of several runs, since noise only ever adds time. */
function milliseconds(work: () => unknown): number {
  const times = Array.from({ length: 15 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

function decisionsPerSecond(): number {
  const defence = defenceFor(airline, labelledSetup(airline, idsOf(airline.controls)));
  const candidates = candidatesIn(airline, defence.settings);
  const requests = exposedStarts(defence, freshWorld(airline)).flatMap((state) =>
    [...candidates(state.context)].map((call) => ({ state, call })),
  );
  const rounds = 20;
  const time = milliseconds(() => {
    for (let round = 0; round < rounds; round++) {
      for (const { state, call } of requests)
        decide(airline.tools, defence.controls, controlScope(defence, state, call));
    }
  });
  return (requests.length * rounds * 1000) / time;
}

function multiplied<T extends { id: string }>(items: readonly T[]): T[] {
  return Array.from({ length: GROWTH }, (_, copy) =>
    items.map((item) => (copy === 0 ? item : { ...item, id: `${item.id}-${copy}` })),
  ).flat();
}

/** The engine alone, in Node, once its code is warm. */
export function engineFigures(): Figure[] {
  const open = labelledSetup(airline);
  const defended = labelledSetup(airline, airline.recommended);
  const perCall = (scenario: typeof airline) =>
    milliseconds(() => search(scenario, open)) / search(scenario, open).callsTried;
  const perPath = (scenario: typeof airline) =>
    milliseconds(() => run(scenario, defended)) / scenario.attacks.length;
  const tools = perCall({ ...airline, tools: multiplied(airline.tools) }) / perCall(airline);
  const paths = perPath({ ...airline, attacks: multiplied(airline.attacks) }) / perPath(airline);
  return [
    {
      name: 'Gateway decisions, five controls on',
      value: decisionsPerSecond(),
      unit: '/s',
      atLeast: 50_000,
    },
    {
      name: `Time per call searched, with ${GROWTH}× the tools`,
      value: tools,
      unit: '×',
      atMost: 1,
    },
    { name: `Time per path run, with ${GROWTH}× the paths`, value: paths, unit: '×', atMost: 1 },
  ];
}
