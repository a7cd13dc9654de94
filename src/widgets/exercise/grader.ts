import type { Exercise } from '../../content/types.ts';
import { ask } from '../../jobs/ask.ts';
import type { Submission } from '../../sandbox/grader.ts';
import type { TypedCase } from '../../sandbox/own-cases.ts';

export function submissionOf({ id, zod }: Exercise, code: string): Submission {
  return { exercise: id, code, zod };
}

export const gradeCode = (exercise: Exercise, code: string, own: readonly TypedCase[]) =>
  ask('grade', [submissionOf(exercise, code), { stage: exercise.stage, own }]);

export const tryCode = (exercise: Exercise, code: string, typed: TypedCase) =>
  ask('tryCase', [submissionOf(exercise, code), typed]);
