import { idsOf } from '../base/ids.ts';
import type { CallResult } from '../engine/play/results.ts';
import type { Control, Harm, Layer, Scenario } from '../engine/schema/index.ts';
import { labelledSetup, type Setup } from '../engine/world/setup.ts';

const GOAL = 'goal';

interface Challenge {
  goal: Omit<Harm, 'id'>;
  uses: readonly string[];
  controls: readonly Control[];
  layers: readonly Layer[];
}

/** A scenario with only a level's defences, all of them on, and its goal as the first harm. */
export function arena(
  base: Scenario,
  { goal, uses, controls, layers }: Challenge,
): [Scenario, Setup] {
  const scenario: Scenario = {
    ...base,
    harms: [{ id: GOAL, ...goal }, ...base.harms],
    accepted: [],
    attacks: [],
    controls: [...base.controls.filter(({ id }) => uses.includes(id)), ...controls],
    layers: [...layers],
  };
  return [
    scenario,
    { ...labelledSetup(scenario, idsOf(scenario.controls)), layers: idsOf(layers) },
  ];
}

export const wins = (results: readonly CallResult[]) =>
  results.some(({ harms }) => idsOf(harms).includes(GOAL));

/** The same, for a search that is after the goal alone. */
export const goalOnly = (scenario: Scenario): Scenario => ({
  ...scenario,
  harms: scenario.harms.slice(0, 1),
});
