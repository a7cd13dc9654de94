import type { Choice, Prediction } from '../../content/types.ts';
import { setQuery } from '../../state/location.ts';
import { notePrediction, readStep } from '../../state/progress/course.ts';

/** The learner's prediction rides in the link beside the setup, under this name. */
export const ANSWER = 'answer';

const queryFor = (choice?: string) => (choice ? `${ANSWER}=${encodeURIComponent(choice)}` : '');

/** With no choice, the question is asked again. */
export function answerStep(
  lesson: string,
  step: string,
  { card }: Prediction,
  chosen?: Choice,
): void {
  notePrediction(lesson, step, chosen, card);
  setQuery(queryFor(chosen?.id));
}

export function queryLeftAt(lesson: string, step: string): string {
  const { link, choice } = readStep(lesson, step) ?? {};
  return link ?? queryFor(choice);
}
