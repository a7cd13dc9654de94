import { exerciseLoaders, type LoadedExercise } from 'content:exercises';
import { own } from '../engine/lookup.ts';
import { memo } from '../engine/memo.ts';

export { exercises, type LoadedExercise } from 'content:exercises';

export const loadExercise = memo(
  async (id): Promise<LoadedExercise | undefined> => (await own(exerciseLoaders, id)?.())?.default,
);
