import { exerciseLoaders, type LoadedExercise } from 'content:exercises';
import { memo } from '../base/memo.ts';
import { own } from '../base/own.ts';

export { exercises, type LoadedExercise } from 'content:exercises';

export const loadExercise = memo(
  async (id): Promise<LoadedExercise | undefined> => (await own(exerciseLoaders, id)?.())?.default,
);
