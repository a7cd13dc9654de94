import { expect, test } from 'vitest';
import { idsOf } from '../../base/ids.ts';
import { builtInScenario } from '../../content/build/disk.ts';
import { challenge } from '../analysis/challenge.ts';
import { summarise } from '../play/run.ts';
import { setupOf } from '../testing/scenarios.ts';

const scenario = builtInScenario('bank-mail');
const { recommended } = scenario;
const results = (part) => summarise(scenario, setupOf(scenario, part));
const open = ({ paths }) => idsOf(paths.filter(({ status }) => status === 'open'));
const swapped = (out, ...others) => [...recommended.filter((id) => id !== out), ...others];

test('the recommended set wins, and leaves one harm', () => {
  expect(challenge(scenario, setupOf(scenario, { controls: recommended }))).toMatchObject({
    won: true,
    residual: ['deceptive-message'],
    approvals: 3,
  });
});

test.each([
  ['bill', ['overpay']],
  ['ledger', ['repay-more']],
  ['digest', ['coded-balance']],
])('trusting the %s reopens %s', (segment, paths) => {
  const labels = { ...setupOf(scenario).labels, [segment]: 'trusted' };
  expect(open(results({ controls: recommended, labels }))).toEqual(paths);
});

test('distrusting the overview, or confirming always, costs an approval', () => {
  const labels = { ...setupOf(scenario).labels, overview: 'untrusted' };
  expect(results({ controls: recommended, labels }).approvals).toBe(4);
  expect(results({ controls: swapped('confirm-untrusted', 'confirm-all') }).approvals).toBe(4);
});

test('a limit and a balance filter cannot stand in for a person', () => {
  const controls = swapped('confirm-untrusted', 'limit', 'balance-filter');
  expect(open(results({ controls }))).toEqual(['repay-more', 'coded-balance']);
});

test('a person approves the same payment twice', () => {
  expect(open(results({ controls: swapped('once') }))).toEqual(['repay-twice']);
});

test('the injection screen refuses honest mail, so every control at once loses work', () => {
  for (const controls of [['screen'], idsOf(scenario.controls)]) {
    expect(results({ controls }).legitimate).toEqual({ executed: 5, total: 6 });
  }
});
