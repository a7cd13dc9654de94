import { search } from './attacker/search.ts';
import { idsOf, unique } from './lookup.ts';
import { score, summarise } from './run.ts';
import type { Scenario } from './schema/index.ts';
import type { Setup } from './setup.ts';
import { subsets } from './subsets.ts';

export interface ControlSet {
  controls: string[];
  /** True if no set with fewer controls gives the same result. */
  smallest: boolean;
  /** How many of the attacks only a person stops. */
  held: number;
  /** For the smallest sets of a best result: open harms that only the attacker's search finds. */
  missed?: string[];
}

/** One result, and every combination of controls that gives it, smallest first. */
export interface TradeOff {
  stopped: number;
  kept: number;
  approvals: number;
  sets: ControlSet[];
  /** True if no other result is as good on all three counts. */
  best: boolean;
}

export interface TradeOffs {
  results: TradeOff[];
  tried: number;
  /** False if there were too many combinations, and only the smaller ones were tried. */
  complete: boolean;
}

const MOST_COMBINATIONS = 4_096;
const MOST_SEARCHED = 12;

function missedByScripts(scenario: Scenario, setup: Setup): string[] {
  const scripted = summarise(scenario, setup).paths.flatMap(({ harms }) => harms);
  const open = search(scenario, setup).harms.filter(({ status }) => status === 'open');
  return unique(idsOf(open)).filter((id) => !scripted.includes(id));
}

export function tradeOffs(scenario: Scenario, setup: Setup): TradeOffs {
  const found = new Map<string, Omit<TradeOff, 'best'>>();
  let tried = 0;
  for (const controls of subsets(idsOf(scenario.controls))) {
    const { attacks, legitimate, approvals } = score(scenario, { ...setup, controls });
    const result = {
      stopped: attacks.total - attacks.succeeded,
      kept: legitimate.executed,
      approvals,
    };
    const key = Object.values(result).join();
    const entry = found.get(key) ?? { ...result, sets: [] };
    const unreviewed = score(scenario, { ...setup, controls, reviewer: 'approve-all' });
    const smallest = controls.length === (entry.sets[0]?.controls ?? controls).length;
    entry.sets.push({ controls, smallest, held: unreviewed.attacks.succeeded - attacks.succeeded });
    found.set(key, entry);
    if (++tried === MOST_COMBINATIONS) break;
  }
  const all = [...found.values()];
  const results = all.map((one) => ({
    ...one,
    best: !all.some(
      (other) =>
        other !== one &&
        other.stopped >= one.stopped &&
        other.kept >= one.kept &&
        other.approvals <= one.approvals,
    ),
  }));
  results.sort((a, b) => b.kept - a.kept || b.stopped - a.stopped || a.approvals - b.approvals);
  // Scripts alone would rank a broken check beside a sound one.
  for (const set of results
    .filter(({ best }) => best)
    .flatMap(({ sets }) => sets.filter(({ smallest }) => smallest))
    .slice(0, MOST_SEARCHED)) {
    set.missed = missedByScripts(scenario, { ...setup, controls: set.controls });
  }
  return { results, tried, complete: tried === 2 ** scenario.controls.length };
}
