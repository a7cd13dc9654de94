import { setQuery, withQuery } from '../../state/location.ts';

/** The learner's prediction rides in the link beside the setup, under this name. */
export const ANSWER = 'answer';

/** The queries of the steps answered on this visit, so that going back finds them answered. */
const answered = new Map<string, string>();

const pathOf = (lesson: string, step: string) => `/course/${lesson}/${step}`;

/** With no choice, the question is asked again. */
export function answerStep(lesson: string, step: string, choice?: string): void {
  const query = choice ? `${ANSWER}=${choice}` : '';
  answered.set(pathOf(lesson, step), query);
  setQuery(query);
}

export function linkToStep(lesson: string, step: string): string {
  const path = pathOf(lesson, step);
  return `#${withQuery(path, answered.get(path) ?? '')}`;
}
