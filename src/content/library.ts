import { lessonLoaders, scenarioLoaders, type LoadedStep } from 'content:catalogue';
import { memo } from '../base/memo.ts';
import { own } from '../base/own.ts';
import type { Scenario } from '../engine/schema/index.ts';

export { lessons, type LoadedStep } from 'content:catalogue';

// Each promise is kept, because React must be handed the same one on every render.

export const loadScenario = memo(
  async (id): Promise<Scenario | undefined> => (await own(scenarioLoaders, id)?.())?.default,
);

export const loadLesson = memo(
  async (id): Promise<LoadedStep[] | undefined> => (await own(lessonLoaders, id)?.())?.default,
);
