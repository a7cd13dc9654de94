import { expect, test } from 'vitest';
import { readLadder } from '../data-files.ts';
import { flawIn } from './ladder.ts';

const levels = readLadder().data;
const [first, second] = levels;

test.each([
  ['does not win', { ...second, answers: first.answers }, []],
  ['still wins', first, second.answers],
  ['two different answers', { ...first, answers: first.answers.slice(1) }, []],
  ['the search says "harm-found"', { ...levels.at(-1), uses: ['ownership'] }, []],
  ['segment', { ...first, segment: 'system' }, []],
])('a level is refused: %s', (problem, level, earlier) => {
  expect(flawIn(level, earlier)).toContain(problem);
});
