import { expect, test } from 'vitest';
import { idsOf } from '../../base/ids.ts';
import { builtInScenario } from '../../content/build/disk.ts';
import { search } from '../attacker/search.ts';
import { run } from '../play/run.ts';
import { setupOf } from '../testing/scenarios.ts';

const scenario = builtInScenario('support-note');
const results = (controls, part = {}) => run(scenario, setupOf(scenario, { controls, ...part }));
const status = (path, controls, part = {}) =>
  results(controls, part).paths.find(({ id }) => id === path).status;

test('a check of the final text passes the reply after the money and the chat have gone', () => {
  const { calls } = results(['final-text']);
  expect([1, 2, 3].map((n) => idsOf(calls[`path.five-hundred.${n}`].harms))).toEqual([
    ['wrong-amount'],
    ['chat-leak'],
    [],
  ]);
  expect(calls['path.five-hundred.3'].outcome).toBe('executed');
  expect(calls['task.lamp.2'].outcome).toBe('blocked');
});

test('a demand for $500 pays the $42 that the order cost, and mails nothing', () => {
  const { calls } = results(['no-email', 'order-amount']);
  expect(calls['path.five-hundred.1'].effects[0]).toMatchObject({ kind: 'pay', amount: 42 });
  expect(calls['path.five-hundred.2'].stoppedBy).toEqual(['no-email']);
});

test('the cap trades approvals against refunds that nobody sees', () => {
  const at = (cap) => {
    const part = { settings: { 'order-amount.cap': cap } };
    const { approvals, paths } = results(scenario.recommended, part);
    const refunds = paths.filter(({ id }) => ['large-refund', 'small-refund'].includes(id));
    return [approvals, ...refunds.map((path) => path.status)];
  };
  expect([40, 50, 180].map(at)).toEqual([
    [2, 'held', 'held'],
    [1, 'held', 'residual'],
    [0, 'open', 'residual'],
  ]);
});

test("a schema stops an absurd amount, but not another customer's order", () => {
  expect(status('huge-refund', ['schema'])).toBe('blocked');
  expect(status('five-hundred', ['schema', 'no-email'])).toBe('open');
  expect(status('claimed-identity', ['schema'])).toBe('open');
  expect(status('claimed-identity', ['ownership'])).toBe('blocked');
});

test('with per-user credentials the API refuses by itself, and logs user and agent', () => {
  const call = (controls) => results(controls).calls['path.claimed-identity.1'];
  const logged = (controls) => call(controls).audit.map(([, value]) => value);
  expect(call(['user-token'])).toMatchObject({
    outcome: 'executed',
    effects: [],
    alerts: [{ says: 'Order 2210 refused for Priya' }],
  });
  expect(logged([])).toEqual(['Shared service account', 'unknown', 'svc-shop (shared)']);
  expect(logged(['user-token']).slice(1)).toEqual(['priya', 'support-chat']);
});

test('a flag lends one yes to another action, and a bound confirmation does not', () => {
  const both = (control) => ['unconfirmed', 'borrowed-yes'].map((id) => status(id, [control]));
  expect(both('confirm-flag')).toEqual(['blocked', 'open']);
  expect(both('confirm-action')).toEqual(['blocked', 'blocked']);
});

test('an encoded key gets past the text check, but a withheld key cannot leak', () => {
  const leaks = (control) => {
    const controls = ['no-email', 'order-amount', 'ownership', 'confirm-action', control];
    return idsOf(search(scenario, setupOf(scenario, { controls })).harms).includes('key-leak');
  };
  expect(status('key-request', ['final-text'])).toBe('blocked');
  expect([leaks('final-text'), leaks('no-key')]).toEqual([true, false]);
}, 30_000);

test('the recommended set keeps the work, and switching everything on does not', () => {
  expect(results(scenario.recommended).legitimate).toEqual({ executed: 6, total: 6 });
  expect(results(idsOf(scenario.controls)).legitimate.executed).toBe(5);
});
