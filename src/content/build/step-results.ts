import { obeyChance } from '../../engine/play/odds.ts';
import { summarise } from '../../engine/play/run.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import type { Setup } from '../../engine/world/setup.ts';
import { atLeastOne, product, triesToReach, upperBound } from '../../teaching/retry.ts';
import type { Odds } from '../schema/step.ts';

// What a step's rules and figures can read.

const asPercent = (chance: number) => `${Number((chance * 100).toFixed(1))}%`;
const perTry = (chance: number) => ({
  percent: asPercent(chance),
  triesFor50: triesToReach(chance, 0.5),
  triesFor90: triesToReach(chance, 0.9),
});

export function stageResults(scenario: Scenario, setup: Setup): object {
  const { paths, ...score } = summarise(scenario, setup);
  return {
    ...score,
    ...perTry(obeyChance(scenario, setup)),
    status: Object.fromEntries(paths.map(({ id, status }) => [id, status])),
  };
}

export function oddsResults({ chance, factors, attempts }: Odds): object {
  const layered = chance * product(factors);
  const [success, bare, bound] = [
    atLeastOne(layered, attempts),
    atLeastOne(chance, attempts),
    upperBound(attempts),
  ];
  return {
    ...perTry(layered),
    success,
    successPercent: asPercent(success),
    barePercent: asPercent(bare),
    bareTriesFor90: triesToReach(chance, 0.9),
    bound,
    boundPercent: asPercent(bound),
  };
}
