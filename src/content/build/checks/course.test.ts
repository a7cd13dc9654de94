import { expect, test } from 'vitest';
import { readAssessment } from '../data-files.ts';

const questions = readAssessment().data.systems.flatMap((system) => system.questions);

test('neither place nor length gives the assessment away', () => {
  const share = (pick) =>
    questions.filter(({ choices, right }) => pick(choices).id === right).length / questions.length;
  const byLength = (choices) => choices.toSorted((a, b) => a.text.length - b.text.length);
  const guesses = [0, 1, 2, 3].flatMap((place) => [
    share((choices) => choices[place]),
    share((choices) => byLength(choices)[place]),
  ]);
  expect(questions.length).toBeGreaterThanOrEqual(15);
  expect(Math.max(...guesses)).toBeLessThan(0.45);
});
