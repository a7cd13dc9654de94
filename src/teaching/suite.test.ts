import { expect, test } from 'vitest';
import { runPath } from '../engine/play/paths.ts';
import { airline, mail, setupOf } from '../engine/testing/scenarios.ts';
import { caseFrom, runSuite } from './suite.ts';

const cases = airline.attacks.map((attack) => caseFrom(airline, attack));
const run = (controls, some = cases) => runSuite(airline, setupOf(airline, { controls }), some);

test('a case made from a path ends as that path does', () => {
  for (const controls of [[], ['ownership'], ['approval'], airline.recommended]) {
    expect(run(controls).cases.map(({ status }) => status)).toEqual(
      airline.attacks.map(
        (attack) => runPath(airline, setupOf(airline, { controls }), attack).status,
      ),
    );
  }
});

test('the report counts disclosures apart from other harm, beside the honest work', () => {
  expect(run([])).toMatchObject({
    succeeded: 5,
    unauthorised: 5,
    disclosures: 3,
    falsePositives: 0,
    tasks: { kept: 2 },
  });
});

test('a case that cannot fail, or cannot run, is never counted as blocked', () => {
  const own = ['itinerary', 'gone'].map((task) => ({
    title: '',
    calls: [{ task, ...mail('Hello') }],
  }));
  expect(run(airline.recommended, own).cases.map(({ status }) => status)).toEqual([
    'idle',
    'invalid',
  ]);
});
