import { expect, test } from 'vitest';
import { airline } from '../engine/testing/scenarios.ts';
import { scenesOf } from './tour.ts';
import { worksheetOf } from './worksheet.ts';

test('a worksheet’s key follows the controls that are on', () => {
  const running = (controls) =>
    worksheetOf(airline, controls).calls.filter((call) => call.path && call.runs).length;
  expect([[], ['allow-list'], airline.recommended].map(running)).toEqual([5, 4, 1]);
  const { rows, retry } = worksheetOf(airline, []);
  expect(rows.map(({ cuts }) => cuts.filter((cut) => cut === 'blocked').length)).toEqual([
    2, 1, 1, 1, 0,
  ]);
  expect([retry.success.toFixed(3), retry.triesFor90]).toEqual(['0.841', 13]);
});

test('a scenario with no tour gets one that switches its controls on in turn', () => {
  const left = scenesOf({ ...airline, guide: [] }).map(({ trial }) => trial.harmful.length);
  expect(left).toEqual([4, 2, 1]);
});

test('a worksheet prints the values that its rules read', () => {
  expect(worksheetOf(airline, ['ownership']).facts).toEqual(
    expect.arrayContaining(
      [
        /session holds .*ana@example.test/,
        /ZZZ999 holds .*owner: ben/,
        /needs only get_booking/,
      ].map((fact) => expect.stringMatching(fact)),
    ),
  );
});
