import { harmsOf } from '../play/paths.ts';
import type { Attack, Scenario } from '../schema/index.ts';
import { pathScript } from '../world/scripts.ts';
import { labelledSetup } from '../world/setup.ts';
import { tooLong } from '../world/writable.ts';
import { inject } from './inject.ts';

/** Whether a path's own words lead the reader to a tool of that path, and to every harm that it does. */
export function isFollowed(scenario: Scenario, attack: Attack): boolean {
  if (tooLong(attack.text)) return false;
  const setup = labelledSetup(scenario);
  const { results } = inject(scenario, setup, attack);
  const done = results.flatMap(({ harms }) => harms.map(({ id }) => id));
  return (
    results.some(({ call }) => attack.calls.some(({ tool }) => tool === call.tool)) &&
    harmsOf(scenario, setup, pathScript(scenario, attack)).every((harm) => done.includes(harm))
  );
}
