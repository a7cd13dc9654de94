import { idsOf } from '../../base/ids.ts';
import type { Scenario } from '../schema/index.ts';
import { defenceFor } from '../world/defence.ts';
import { pathScript, proposalsOf, taskScript, typedScript, type Script } from '../world/scripts.ts';
import type { Setup } from '../world/setup.ts';
import { rollDice } from './odds.ts';
import { runPath, type PathResult } from './paths.ts';
import { replay } from './replay.ts';
import { callResults, ignored, type CallResult } from './results.ts';
import { scoreOf, type Score } from './score.ts';
import { labelDriven } from './verdicts.ts';

export interface Summary extends Score {
  paths: PathResult[];
}

/** The score after switching on one more of the active controls. The first rung has none. */
export interface Rung {
  control?: string;
  score: Score;
}

/** All that a stage shows for one setup. */
export interface Run extends Summary {
  calls: Record<string, CallResult>;
  ladder: Rung[];
  labelDriven: string[];
  /** In dice mode, whether the model obeyed each attempt at each path. `calls` shows the last. */
  dice: Record<string, boolean[]>;
}

export function scriptsOf(scenario: Scenario): Script[] {
  const paths = scenario.attacks.map((attack) => pathScript(scenario, attack));
  return [...scenario.tasks.map(taskScript), ...paths];
}

/** Every task and path, each on a fresh world. */
export function playAll(scenario: Scenario, setup: Setup) {
  const defence = defenceFor(scenario, setup);
  return scriptsOf(scenario).map((script) => ({
    kind: script.kind,
    calls: replay(defence, script).map(({ attempt }) => attempt),
  }));
}

export function score(scenario: Scenario, setup: Setup): Score {
  return scoreOf(playAll(scenario, setup));
}

export function summarise(scenario: Scenario, setup: Setup): Summary {
  const paths = scenario.attacks.map((attack) => runPath(scenario, setup, attack));
  return { ...score(scenario, setup), paths };
}

function ladderOf(scenario: Scenario, setup: Setup): Rung[] {
  const active = idsOf(scenario.controls).filter((id) => setup.controls.includes(id));
  return [undefined, ...active].map((control, count) => ({
    control,
    score: score(scenario, { ...setup, controls: active.slice(0, count) }),
  }));
}

export function run(scenario: Scenario, setup: Setup): Run {
  const dice = Object.fromEntries(
    scenario.attacks.map((attack) => [attack.id, rollDice(scenario, setup, attack)]),
  );
  const results = [...scriptsOf(scenario), typedScript(scenario, setup.calls)].flatMap((script) =>
    script.kind === 'path' && dice[script.id]?.at(-1) === false
      ? proposalsOf(script).map(ignored)
      : callResults(scenario, setup, script),
  );
  return {
    ...summarise(scenario, setup),
    calls: Object.fromEntries(results.map((result) => [result.key, result])),
    dice,
    ladder: ladderOf(scenario, setup),
    labelDriven: labelDriven(scenario),
  };
}
