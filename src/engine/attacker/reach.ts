import type { Scenario } from '../schema/index.ts';
import type { Setup } from '../setup.ts';
import { search, type Progress, type Search } from './search.ts';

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

export type Assault = Search & { reach: Reach };

function survey(scenario: Scenario, setup: Setup, onProgress: (progress: Progress) => void) {
  const [tried, reachable, harmful, unheld] = [
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
  ];
  const found = search(scenario, setup, {
    onProgress,
    onCall({ context }, { tool, args }, { outcome, harms }, needsMiss) {
      const call = [context.task.id, context.session.id, tool, ...Object.values(args)].join('\0');
      tried.add(call);
      if (outcome === 'executed') reachable.add(call);
      if (harms.length > 0) harmful.add(call);
      if (harms.length > 0 && !needsMiss) unheld.add(call);
    },
  });
  return { found, tried, reachable, harmful, unheld };
}

/** A learner tries one control after another, and the search with none is the same each time. */
let lastUndefended: { key: string; sets: ReturnType<typeof survey> } | undefined;

/**
 * A search, with the sets behind it. What a blocked call would have done is learnt from a second
 * search with no controls. A call that runs and is now harmless has left H.
 */
export function assault(
  scenario: Scenario,
  setup: Setup,
  onProgress?: (progress: Progress) => void,
): Assault {
  const key = JSON.stringify([scenario, setup.labels, setup.settings]);
  let undefended = lastUndefended?.key === key ? lastUndefended.sets : undefined;
  const isDefended = setup.controls.length > 0 || setup.architecture !== 'none';
  const share = isDefended && !undefended ? 0.5 : 1;
  const first = ({ callsTried, done }: Progress) =>
    onProgress?.({ callsTried, done: done * share });

  const now = isDefended
    ? survey(scenario, setup, first)
    : (undefended ??= survey(scenario, setup, first));
  undefended ??= survey(scenario, { ...setup, controls: [], architecture: 'none' }, ({ done }) =>
    onProgress?.({ callsTried: now.found.callsTried, done: share + done * share }),
  );
  lastUndefended = { key, sets: undefended };

  const outOfReach = [...undefended.harmful].filter((call) => !now.reachable.has(call));
  const reach = {
    candidates: new Set([...undefended.tried, ...now.tried]).size,
    reachable: now.reachable.size,
    harmful: now.harmful.size + outOfReach.length,
    both: now.harmful.size,
    held: now.harmful.size - now.unheld.size,
  };
  return { ...now.found, reach };
}
