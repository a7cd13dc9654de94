import { idsOf } from '../../src/base/ids.ts';
import { builtInScenario } from '../../src/content/build/disk.ts';
import { candidatesIn } from '../../src/engine/attacker/candidates.ts';
import { search } from '../../src/engine/attacker/search.ts';
import { exposedStarts } from '../../src/engine/attacker/starts.ts';
import { run } from '../../src/engine/play/run.ts';
import { defenceFor } from '../../src/engine/world/defence.ts';
import { labelledSetup } from '../../src/engine/world/setup.ts';
import { controlScope, freshWorld } from '../../src/engine/world/state.ts';
import { decide } from '../../src/policy/gateway.ts';
import { median, type Figure } from './report.ts';

const GROWTH = 10;
const airline = builtInScenario('airline');

const RUNS = 5;

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The best of several runs, since noise only ever adds time. */
const milliseconds = (work: () => unknown) =>
  Math.min(...Array.from({ length: RUNS }, () => timed(work)));

/**
 * The cost of a unit of work in a large job, over its cost in a small one. Each job returns its units.
 * The small one is repeated to the same length and the two take turns, so both meet the same noise.
 */
function costRatio(small: () => number, large: () => number): number {
  const units = large() / (small() * GROWTH);
  const repeated = () => Array.from({ length: GROWTH }, small);
  return median(Array.from({ length: RUNS }, () => timed(large) / timed(repeated))) / units;
}

function decisionsPerSecond(): number {
  const defence = defenceFor(airline, labelledSetup(airline, idsOf(airline.controls)));
  const candidates = candidatesIn(airline, defence.settings);
  const requests = exposedStarts(defence, freshWorld(airline)).flatMap((state) =>
    [...candidates.all(state.context)].map((call) => ({ state, call })),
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
  const calls = (scenario: typeof airline) => () => search(scenario, open).callsTried;
  const ran = (scenario: typeof airline) => () => run(scenario, defended).paths.length;
  const tools = costRatio(calls(airline), calls({ ...airline, tools: multiplied(airline.tools) }));
  const paths = costRatio(ran(airline), ran({ ...airline, attacks: multiplied(airline.attacks) }));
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
