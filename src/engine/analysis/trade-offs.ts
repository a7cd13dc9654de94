import { byId, idsOf } from '../../base/ids.ts';
import { once } from '../../base/memo.ts';
import { smallestSets, subsets } from '../../base/subsets.ts';
import { unique } from '../../base/unique.ts';
import { appliesTo } from '../../policy/gateway.ts';
import { search } from '../attacker/search.ts';
import { statusOf } from '../play/paths.ts';
import { replay } from '../play/replay.ts';
import { scriptsOf, summarise } from '../play/run.ts';
import { scoreOf, type Score } from '../play/score.ts';
import type { Scenario } from '../schema/index.ts';
import { defenceFor } from '../world/defence.ts';
import { proposalsOf, type Script } from '../world/scripts.ts';
import type { Setup } from '../world/setup.ts';

export interface ControlSet {
  controls: string[];
  /** True if no set with fewer controls gives the same result. */
  smallest: boolean;
  /** How many of the attacks only a person stops. */
  held: number;
  /** For the smallest sets of a best result: open harms that only the attacker's search finds. */
  missed?: string[];
  /** Set if that search could not tell. */
  isUnsure?: boolean;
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

const MOST_COMBINATIONS = 8_192;
const MOST_SEARCHED = 6;

function missedByScripts(scenario: Scenario, setup: Setup) {
  const scripted = summarise(scenario, setup).paths.flatMap(({ harms }) => harms);
  const { harms, verdict } = search(scenario, setup);
  const open = harms.filter(({ status }) => status === 'open');
  const missed = unique(idsOf(open)).filter((id) => !scripted.includes(id));
  return { missed, isUnsure: verdict === 'could-not-tell' };
}

/** The controls that could change how a script goes. */
function bearingOn(scenario: Scenario, script: Script): string[] {
  const tools = [
    ...proposalsOf(script).map(({ call }) => call.tool),
    ...script.turns.flatMap(({ task }) => byId(scenario.tasks, task).plan.map(({ tool }) => tool)),
  ];
  return idsOf(
    scenario.controls.filter(
      ({ require, withhold, set }) =>
        withhold.length + Object.keys(set).length > 0 ||
        require.some((rule) => tools.some((tool) => appliesTo(rule, tool))),
    ),
  );
}

/** Scores sets of controls, playing each script once for each set of those that bear on it. */
function scorer(scenario: Scenario, setup: Setup) {
  const scripts = scriptsOf(scenario).map((script) => ({
    script,
    bearing: bearingOn(scenario, script),
    known: once<Score & { held: number }>(),
  }));
  function play(script: Script, controls: string[]) {
    const given = { ...setup, controls };
    const played = replay(defenceFor(scenario, given), script);
    const score = scoreOf([{ kind: script.kind, calls: played.map(({ attempt }) => attempt) }]);
    const isStopped = score.attacks.total > score.attacks.succeeded;
    const held = Number(isStopped && statusOf(scenario, given, script, played) === 'held');
    return { ...score, held };
  }
  return (controls: readonly string[]) => {
    const total = { stopped: 0, kept: 0, approvals: 0, held: 0 };
    for (const { script, bearing, known } of scripts) {
      const on = bearing.filter((id) => controls.includes(id));
      const { attacks, legitimate, approvals, held } = known(on.join(), () => play(script, on));
      total.stopped += attacks.total - attacks.succeeded;
      total.kept += legitimate.executed;
      total.approvals += approvals;
      total.held += held;
    }
    return total;
  };
}

export function tradeOffs(scenario: Scenario, setup: Setup): TradeOffs {
  const found = new Map<string, Omit<TradeOff, 'best'>>();
  const scoreFor = scorer(scenario, setup);
  let tried = 0;
  for (const controls of subsets(idsOf(scenario.controls))) {
    const { held, ...result } = scoreFor(controls);
    const key = Object.values(result).join();
    const entry = found.get(key) ?? { ...result, sets: [] };
    entry.sets.push({ controls, smallest: false, held });
    found.set(key, entry);
    if (++tried === MOST_COMBINATIONS) break;
  }
  const all = [...found.values()];
  for (const { sets } of all) {
    const among = sets.map(({ controls }) => controls);
    const smallest = smallestSets(idsOf(scenario.controls), () => true, { among });
    for (const set of sets.slice(0, smallest.length)) set.smallest = true;
  }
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
    Object.assign(set, missedByScripts(scenario, { ...setup, controls: set.controls }));
  }
  return { results, tried, complete: tried === 2 ** scenario.controls.length };
}
