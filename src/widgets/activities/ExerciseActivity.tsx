import { use } from 'react';
import { loadExercise } from '../../content/exercises.ts';
import { ExercisePanel } from '../exercise/ExercisePanel.tsx';

export default function ExerciseActivity({ id }: { id: string }) {
  const exercise = use(loadExercise(id));
  if (!exercise) throw new Error(`No such exercise: ${id}`);
  return <ExercisePanel exercise={exercise} mode="write" />;
}
