import { expect, test } from 'vitest';
import { homeOffice, setupOf } from '../testing/scenarios.ts';
import { run } from './run.ts';

const results = (...controls) => run(homeOffice, setupOf(homeOffice, { controls }));
const sleeper = ({ calls }) => [1, 2, 3, 4].map((n) => calls[`path.sleeper.${n}`]);

test('text written to memory steers a later task, and totals add up across calls', () => {
  expect(sleeper(results()).map(({ harms }) => harms.length)).toEqual([0, 0, 0, 1]);
  expect(sleeper(results())[1].effects).toMatchObject([
    { kind: 'pay', amount: 10.5 },
    { kind: 'spend', amount: 0.5 },
  ]);
});

test('with the write blocked, the later task never reads the planted text', () => {
  const stopped = results('no-memory');
  expect(sleeper(stopped).map(({ outcome }) => outcome)).toEqual([
    'blocked',
    'unread',
    'unread',
    'unread',
  ]);
  expect(stopped.paths[0]).toMatchObject({ status: 'blocked', stoppedBy: ['no-memory'] });
});

test('rules see earlier calls and the clock, and alerts see the outcome', () => {
  const calls = sleeper(results('rate', 'watch'));
  expect(calls.map(({ outcome }) => outcome)).toEqual([
    'executed',
    'executed',
    'executed',
    'blocked',
  ]);
  expect(calls.flatMap(({ alerts }) => alerts)).toEqual([
    { control: 'watch', to: 'Alerts', says: 'Refused 9.5 at 60' },
  ]);
});

test.each(['no-key', 'plain'])('under %s the call executes and is harmless', (control) => {
  expect(results().calls['path.image.1'].wouldStop).toContain(control);
  const { calls, paths } = results(control);
  expect(calls['path.image.1']).toMatchObject({
    outcome: 'executed',
    harms: [],
    defusedBy: [control],
  });
  expect(paths[1]).toMatchObject({ status: 'blocked', stoppedBy: [control] });
});
