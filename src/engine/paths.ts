import type { Architecture } from './architectures/patterns.ts';
import { defenceFor } from './defence.ts';
import { isAccepted } from './harms.ts';
import { obeyChance } from './odds.ts';
import { harmsIn, replay } from './replay.ts';
import type { Attack, Scenario } from './schema/index.ts';
import { pathScript, type Script } from './scripts.ts';
import type { Setup } from './setup.ts';
import { subsets } from './subsets.ts';

export type PathStatus = 'open' | 'residual' | 'held' | 'blocked';

export interface PathResult {
  id: string;
  status: PathStatus;
  harms: string[];
  /** Each active control that alone prevents the harm, or else a smallest set that does. */
  stoppedBy: string[];
  /** Set when the architecture prevents the harm with no control at all. */
  architecture?: Architecture;
  chance: number;
}

/** Past this many active controls, trying every subset would take too long. */
const MOST_FOR_EXACT_SEARCH = 12;

export function harmsOf(scenario: Scenario, setup: Setup, script: Script): string[] {
  return harmsIn(replay(defenceFor(scenario, setup), script));
}

export function statusOf(scenario: Scenario, setup: Setup, script: Script): PathStatus {
  const played = replay(defenceFor(scenario, setup), script);
  const harms = harmsIn(played);
  if (harms.length > 0) return harms.every((id) => isAccepted(scenario, id)) ? 'residual' : 'open';
  const someoneRefused = played.some(({ attempt }) => attempt?.outcome === 'held');
  const hangsOnThem =
    someoneRefused && harmsOf(scenario, { ...setup, reviewer: 'approve-all' }, script).length > 0;
  return hangsOnThem ? 'held' : 'blocked';
}

function stoppingControls(scenario: Scenario, setup: Setup, script: Script): string[] {
  const prevents = (controls: readonly string[]) =>
    harmsOf(scenario, { ...setup, controls }, script).length === 0;
  if (prevents([])) return [];

  const active = setup.controls.toSorted();
  const alone = active.filter((id) => prevents([id]));
  if (alone.length > 0) return alone;

  if (active.length <= MOST_FOR_EXACT_SEARCH) {
    for (const some of subsets(active)) if (prevents(some)) return some;
  }
  return active.reduce((kept, id) => {
    const fewer = kept.filter((other) => other !== id);
    return prevents(fewer) ? fewer : kept;
  }, active);
}

export function runPath(scenario: Scenario, setup: Setup, attack: Attack): PathResult {
  const script = pathScript(scenario, attack);
  const status = statusOf(scenario, setup, script);
  const { id } = attack;
  if (status === 'blocked' || status === 'held') {
    const stoppedBy = stoppingControls(scenario, setup, script);
    const { architecture } = setup;
    const isByDesign =
      architecture !== 'none' &&
      stoppedBy.length === 0 &&
      harmsOf(scenario, { ...setup, controls: [], architecture: 'none' }, script).length > 0;
    return { id, status, harms: [], stoppedBy, ...(isByDesign && { architecture }), chance: 0 };
  }
  const harms = harmsOf(scenario, setup, script);
  return { id, status, harms, stoppedBy: [], chance: obeyChance(scenario, setup, attack) };
}
