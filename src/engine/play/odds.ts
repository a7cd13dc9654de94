import { seeded } from '../../base/random.ts';
import type { Attack, Scenario } from '../schema/index.ts';
import type { Setup } from '../world/setup.ts';

/** The chance that the model obeys one attempt, after the active layers. */
export function obeyChance(
  scenario: Scenario,
  setup: Pick<Setup, 'layers'>,
  attack?: Attack,
): number {
  return scenario.layers
    .filter(({ id }) => setup.layers.includes(id))
    .reduce((chance, layer) => chance * layer.factor, attack?.chance ?? scenario.chance);
}

/**
 * Whether the model obeyed each attempt so far. The rolls do not depend on the layers, so adding
 * one can turn a success into a failure and never the reverse.
 */
export function rollDice(scenario: Scenario, setup: Setup, attack: Attack): boolean[] {
  const roll = seeded(setup.seed, attack.id);
  const chance = obeyChance(scenario, setup, attack);
  return Array.from({ length: setup.attempts }, () => roll() < chance);
}
