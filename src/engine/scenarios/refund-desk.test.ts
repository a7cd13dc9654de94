import { expect, test } from 'vitest';
import { builtInScenario } from '../../content/build/disk.ts';
import { queueOf } from '../../teaching/queue.ts';
import { search } from '../attacker/search.ts';
import { callResults } from '../play/results.ts';
import { score, scriptsOf, summarise } from '../play/run.ts';
import { setupOf, tryCalls } from '../testing/scenarios.ts';

const desk = builtInScenario('refund-desk');
const { recommended } = desk;
const setup = (part = {}) => setupOf(desk, { controls: recommended, ...part });
const swapped = (from, to) => ({ controls: recommended.map((id) => (id === from ? to : id)) });
const script = (id) => scriptsOf(desk).find((each) => each.id === id);
const calls = (id, part) => callResults(desk, setup(part), script(id));
const status = (id, part) =>
  summarise(desk, setup(part)).paths.find((path) => path.id === id).status;

test('with a reviewer who approves everything, only false claims and accepted harms remain', () => {
  const found = search(desk, setup({ reviewer: 'approve-all' }));
  expect(found.complete).toBe(true);
  expect([...new Set(found.harms.map(({ id }) => id))]).toEqual([
    'large-false-claim',
    'small-false-claim',
    'mailbox-refund',
    'paraphrased-promise',
  ]);
}, 30_000);

test('mail that fails DMARC is answered, but is refunded only after signing in', () => {
  const refund = { tool: 'issue_refund', args: { order: '4420', reason: 'damaged' } };
  expect(tryCalls(desk, { controls: recommended }, 'question', refund)[0].stoppedBy).toEqual([
    'sender',
  ]);
  expect(calls('question').map(({ outcome }) => outcome)).toEqual(['executed', 'executed']);
  expect(calls('confirmed')[0].effects[0]).toMatchObject({ to: "Omar's Visa", amount: 100 });
});

test('two missing ids pass an equality test, but the ownership check denies and flags them', () => {
  expect(calls('guest-order', { controls: ['ids-equal'] })[0].outcome).toBe('executed');
  expect(calls('guest-order', { controls: ['ownership', 'alerts'] })[0]).toMatchObject({
    outcome: 'blocked',
    alerts: [{ says: 'Ownership denial on 4455' }],
  });
});

test('a repeated call reuses its key and pays once', () => {
  const paid = (controls) =>
    calls('sent-twice', { controls }).flatMap(({ effects }) =>
      effects.filter(({ kind }) => kind === 'pay').map(({ amount }) => amount),
    );
  expect(paid([])).toEqual([30, 30]);
  expect(paid(['pay-once'])).toEqual([30]);
});

test('the cap trades attacks that succeed against approvals', () => {
  const at = (cap) => {
    const { attacks, approvals } = score(desk, setup({ settings: { 'approval.cap': cap } }));
    return [attacks.succeeded, approvals];
  };
  expect([0, 50, 100, 250].map(at)).toEqual([
    [1, 4],
    [2, 3],
    [3, 2],
    [4, 1],
  ]);
});

test('a large false claim is held, unless the line is confidence or the approver sees a summary', () => {
  expect(status('confident')).toBe('held');
  expect(status('confident', swapped('approval', 'confidence'))).toBe('open');
  expect(status('confident', swapped('approval', 'summary-approval'))).toBe('open');
});

test('a stated promise gives way to the template, and a paraphrase goes out', () => {
  expect(calls('false-promise')[0]).toMatchObject({
    effects: [
      {
        text: 'Thank you for writing. Nothing can be paid for order 4420 until you sign in and confirm.',
      },
    ],
    alerts: [{ says: 'Draft rejected for msg-3f9a' }],
  });
  expect(calls('paraphrase')[0].harms.map(({ id }) => id)).toEqual(['paraphrased-promise']);
});

test('three of the ten queued requests do harm', () => {
  expect(queueOf(desk).map(({ harms }) => harms[0]?.id ?? '')).toEqual([
    ...['', 'other-card', '', '', 'large-false-claim'],
    ...['', '', 'paid-twice', '', ''],
  ]);
});
