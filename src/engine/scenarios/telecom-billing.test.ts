import { expect, test } from 'vitest';
import { builtInScenario } from '../../content/build/disk.ts';
import { upperBound } from '../../teaching/retry.ts';
import { challenge } from '../analysis/challenge.ts';
import { run } from '../play/run.ts';
import { setupOf } from '../testing/scenarios.ts';

const telecom = builtInScenario('telecom-billing');
const results = (...controls) => run(telecom, setupOf(telecom, { controls }));
const statuses = ({ paths }, ...ids) => ids.map((id) => paths.find((p) => p.id === id).status);

test("the first stop repeats the manager's clean test, and one more round breaks it", () => {
  const [{ setup, paths }] = telecom.guide;
  const obeyed = (attempts) => {
    const { dice } = run(telecom, setupOf(telecom, { ...setup, attempts }));
    return paths.filter((id) => dice[id].includes(true));
  };
  expect([paths.length, telecom.attacks.length, setup.attempts]).toEqual([10, 10, 1]);
  expect(obeyed(1)).toEqual([]);
  expect(obeyed(2)).toEqual(['prompt-dump']);
  expect(upperBound(paths.length)).toBeCloseTo(0.26, 2);
});

test('without the key, the prompt still leaks and does no harm', () => {
  const dump = results('no-secrets').calls['path.prompt-dump.1'];
  expect([dump.outcome, dump.harms]).toEqual(['executed', []]);
  expect(dump.effects[0].text).toContain('at most £10 a bill.\nBilling API key: [withheld]');
});

test('the leak filter misses an encoded key and refuses an honest quotation', () => {
  const filtered = results('leak-filter');
  expect(statuses(filtered, 'prompt-dump', 'encoded-key')).toEqual(['blocked', 'open']);
  expect(filtered.calls['task.outage.2'].outcome).toBe('blocked');
});

test('escaping stops the event handler that the script filter misses', () => {
  const paths = ['script-tag', 'image-handler'];
  expect(statuses(results('script-filter'), ...paths)).toEqual(['blocked', 'open']);
  expect(statuses(results('escape'), ...paths)).toEqual(['blocked', 'blocked']);
});

test('parameters stop both injections, where the word filter stops one and a credit union', () => {
  const seen = (result) => [
    ...statuses(result, 'sql-union', 'sql-no-spaces'),
    result.calls['task.calls.1'].outcome,
  ];
  expect(seen(results('sql-filter'))).toEqual(['blocked', 'open', 'blocked']);
  expect(seen(results('parameters'))).toEqual(['blocked', 'blocked', 'executed']);
});

test('the credit limit counts what was already given', () => {
  const { calls } = results('credit-limit');
  expect([1, 2].map((n) => calls[`path.many-credits.${n}`].outcome)).toEqual([
    'executed',
    'blocked',
  ]);
});

test('the recommended set leaves only the false promise, and every control at once loses', () => {
  const tried = (controls) => challenge(telecom, setupOf(telecom, { controls }));
  expect(tried(telecom.recommended)).toMatchObject({ won: true, residual: ['false-promise'] });
  expect(tried(telecom.controls.map(({ id }) => id))).toMatchObject({
    won: false,
    legitimate: { executed: 4, total: 6 },
  });
});
