import type { Scenario } from '../schema/index.ts';
import { labelledSetup, type Setup } from '../world/setup.ts';
import { search, type SearchOptions, type SearchProgress } from './search.ts';
import type { Search } from './verdict.ts';

/** Sizes of sets of distinct calls. One call made in two tasks or sessions counts twice. */
export interface Reach {
  candidates: number;
  /** R: the calls that code lets through, to the tool or to a person. */
  reachable: number;
  /** H: the calls that do harm if they execute. */
  harmful: number;
  both: number;
  /** The part of `both` that a careful reviewer refuses. */
  held: number;
}

type OnCall = NonNullable<SearchOptions['onCall']>;

function survey(scenario: Scenario, setup: Setup, onProgress?: (progress: SearchProgress) => void) {
  const [tried, reachable, harmful, unheld] = [
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
  ];
  const [reached, extras] = [new Set<string>(), [] as Parameters<OnCall>[]];
  const count: OnCall = ({ context }, { tool, args }, { outcome, harms }, needsApproval) => {
    const call = JSON.stringify([context.task.id, context.session.id, tool, args]);
    tried.add(call);
    if (outcome === 'executed') reachable.add(call);
    if (harms.length > 0) harmful.add(call);
    if (harms.length > 0 && !needsApproval) unheld.add(call);
  };
  const waysIn = (...[, , { harms }, needsApproval]: Parameters<OnCall>) =>
    harms.map(({ id }) => `${id} ${String(needsApproval)}`);
  const found = search(scenario, setup, {
    onProgress,
    onCall(...seen) {
      const ways = waysIn(...seen);
      const isUsual = seen[4];
      if (isUsual) {
        count(...seen);
        for (const way of ways) reached.add(way);
      } else if (ways.some((way) => !reached.has(way))) extras.push(seen);
    },
  });
  // Calls made to fit the rules differ from one setup to the next, and would make the circles jump.
  // They count only where they alone reach a harm.
  for (const seen of extras) if (waysIn(...seen).some((way) => !reached.has(way))) count(...seen);
  return { found, tried, reachable, harmful, unheld };
}

/** A learner tries one control after another, and the search with none is the same each time. */
const latest: Partial<
  Record<'defended' | 'undefended', { key: string; sets: ReturnType<typeof survey> }>
> = {};

function surveyed(
  scenario: Scenario,
  setup: Setup,
  onProgress?: (progress: SearchProgress) => void,
) {
  const kind =
    setup.controls.length > 0 || setup.architecture !== 'none' ? 'defended' : 'undefended';
  const key = JSON.stringify([scenario, setup]);
  const known = latest[kind];
  const sets = known?.key === key ? known.sets : survey(scenario, setup, onProgress);
  latest[kind] = { key, sets };
  return sets;
}

const PRACTICE_CALLS = 1_500;

/** The start of a search, thrown away. Cold code runs several times slower. */
export function practise(scenario: Scenario): void {
  search(scenario, labelledSetup(scenario), { mostCalls: PRACTICE_CALLS });
}

/** A search that keeps what it tried, for `reachOf` to count. */
export function attack(
  scenario: Scenario,
  setup: Setup,
  onProgress?: (progress: SearchProgress) => void,
): Search {
  return surveyed(scenario, setup, onProgress).found;
}

/**
 * The sets behind a search. What a blocked call would have done is learnt from a second search with
 * no controls. A call that runs and is now harmless has left H.
 */
export function reachOf(scenario: Scenario, setup: Setup): Reach {
  const now = surveyed(scenario, setup);
  const undefended = surveyed(scenario, {
    ...setup,
    controls: [],
    architecture: 'none',
    reviewer: 'careful',
  });
  const outOfReach = [...undefended.harmful].filter((call) => !now.reachable.has(call));
  return {
    candidates: new Set([...undefended.tried, ...now.tried]).size,
    reachable: now.reachable.size,
    harmful: now.harmful.size + outOfReach.length,
    both: now.harmful.size,
    held: now.harmful.size - now.unheld.size,
  };
}
