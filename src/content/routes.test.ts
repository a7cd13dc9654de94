import { expect, test } from 'vitest';
import { href, isUnder, withQuery } from './routes.ts';

test.each([
  [href('home'), '#/'],
  [href('step', 'retries'), '#/course/retries'],
  [href('present', 'plan.demo', 3), '#/teach/present/plan.demo/3'],
  [href('design', 'a1', ''), '#/workbench/a1'],
  [withQuery(href('exercise', 'budget'), { mode: 'bug' }), '#/exercises/budget?mode=bug'],
])('%s', (made, expected) => expect(made).toBe(expected));

test('a page is under a route only by whole parts', () => {
  expect(['/Teach/Present/x', '/teach/presents'].map((path) => isUnder('present', path))).toEqual([
    true,
    false,
  ]);
});
