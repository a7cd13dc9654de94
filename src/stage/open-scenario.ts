import { InputError } from '../content/input-error.ts';
import { loadScenario } from '../content/library.ts';
import { PACKED } from '../content/packed-mark.ts';
import { memo } from '../engine/memo.ts';
import type { Scenario } from '../engine/schema/index.ts';
import { stageRunner } from './runner.ts';

/** Starts the id of a scenario from a link, so that it cannot pass for a built-in one in saved progress. */
export const OWN = 'own-';

const MOST_SECONDS = 15;

/** Names in a route are read in any case, except for a packed scenario. */
export const inOneCase = (name: string) =>
  name.replace(new RegExp(`^[^${PACKED}]+`), (start) => start.toLowerCase());

const fromLink = memo(async (link): Promise<Scenario> => {
  const { layers } = await import('content:retry');
  try {
    const scenario = await stageRunner.ask((engine) => engine.openLink(link, layers), MOST_SECONDS);
    return { ...scenario, id: OWN + scenario.id, link };
  } catch (error) {
    throw new InputError((error as Error).message);
  }
});

/** A built-in scenario by its id, or a user's own from the text that its link holds. */
export function openScenario(name: string): Promise<Scenario | undefined> {
  return name.startsWith(PACKED) ? fromLink(name) : loadScenario(name.toLowerCase());
}
