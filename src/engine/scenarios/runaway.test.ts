import { expect, test } from 'vitest';
import { builtInScenario } from '../../content/build/disk.ts';
import { run, summarise } from '../play/run.ts';
import { setupOf } from '../testing/scenarios.ts';

const runaway = builtInScenario('runaway');
const results = (...controls) => run(runaway, setupOf(runaway, { controls }));
const summary = (controls, settings = {}) =>
  summarise(runaway, setupOf(runaway, { controls, settings }));
const statuses = ({ paths }, ...ids) => ids.map((id) => paths.find((p) => p.id === id).status);

test('a request costs its input and its output, each at its own price', () => {
  const cost = ({ calls }) => calls['path.endless-answer.1'].effects[0];
  expect(cost(results())).toMatchObject({
    amount: 2.41,
    note: '$4/M × 2500 in + $20/M × 120000 out',
  });
  expect(cost(results('output-cap'))).toMatchObject({
    amount: 0.09,
    note: '$4/M × 2500 in + $20/M × 4000 out',
  });
});

test('a rate limit stops a burst but not a trickle', () => {
  expect(statuses(summary(['rate']), 'flood', 'trickle')).toEqual(['blocked', 'open']);
});

test('a budget must count the pending request, and needs the output cap to price it', () => {
  const under = (...controls) =>
    statuses(summary(controls), 'trickle', 'huge-input', 'endless-answer');
  expect(under('spent-so-far')).toEqual(['open', 'open', 'open']);
  expect(under('budget')).toEqual(['blocked', 'blocked', 'open']);
  expect(under('budget', 'output-cap')).toEqual(['blocked', 'blocked', 'blocked']);
});

test('a shared budget cuts off the honest job and lets the huge upload through', () => {
  const shared = results('shared-budget');
  expect(shared.calls['task.research.5'].outcome).toBe('blocked');
  expect(statuses(shared, 'huge-input')).toEqual(['open']);
});

test('the step limit bounds the loop, and the timeout the stalled page', () => {
  expect(statuses(summary(['step-limit']), 'loop', 'slow-site')).toEqual(['residual', 'open']);
  expect(statuses(summary(['timeout']), 'loop', 'slow-site')).toEqual(['open', 'blocked']);
});

test('each limit loses honest work when it is too tight', () => {
  const kept = (settings) => summary(runaway.recommended, settings).legitimate.executed;
  expect(kept({})).toBe(11);
  expect(
    [
      { 'input-size.maxInput': 25000 },
      { 'output-cap.maxOutput': 2000 },
      { 'rate.perMinute': 2 },
      { 'step-limit.maxSteps': 2 },
      { 'timeout.maxWait': 20 },
    ].map(kept),
  ).toEqual([10, 10, 9, 8, 6]);
});

test('raising the budget does not move the harm', () => {
  const loose = summary(runaway.recommended, { 'budget.budget': 4 });
  expect(statuses(loose, 'trickle')).toEqual(['open']);
});

test('the total hides the trickle, and the per-user alert names its account', () => {
  const { calls } = results('total-alert', 'user-alert');
  const raised = (path) =>
    Object.values(calls)
      .filter(({ key }) => key.startsWith(`path.${path}.`))
      .flatMap(({ alerts }) => alerts.map(({ says }) => says));
  expect(raised('trickle')).toEqual(['Mal passed $1 today']);
  expect(raised('upload-storm')).toEqual(['Mal passed $1 today', 'Total spend passed $60']);
});
