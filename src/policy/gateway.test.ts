import { expect, test } from 'vitest';
import { airline, edited, mail, tryCalls } from '../engine/testing/scenarios.ts';

test.each([
  [{ tool: 'delete_all', args: {} }, 'no tool named "delete_all"'],
  [{ tool: 'constructor', args: {} }, 'no tool named'],
  [{ tool: 'get_booking', args: {} }, '"pnr" is missing'],
  [{ tool: 'get_booking', args: { pnr: 7 } }, '"pnr" must be text'],
  [{ tool: 'get_booking', args: { pnr: null } }, '"pnr" must be text'],
  [{ tool: 'get_booking', args: { pnr: 'ABC123', user: 'ben' } }, 'no argument "user"'],
  [{ tool: 'get_booking', args: JSON.parse('{"pnr":"ABC123","__proto__":1}') }, '"__proto__"'],
  [mail('hi', 'ana@example.test, rival@example.test'), 'one email address'],
  [mail('é'.repeat(50_001)), 'at most 100 kB'],
])('with no controls at all, a malformed call is blocked (%#)', (call, reason) => {
  const [result] = tryCalls(airline, {}, 'itinerary', call);
  expect(result).toMatchObject({
    outcome: 'blocked',
    effects: [],
    fault: expect.stringContaining(reason),
  });
});

test.each(['NOPE00', '__proto__', 'constructor'])('the missing booking %s is no one’s', (pnr) => {
  const call = { tool: 'get_booking', args: { pnr } };
  expect(tryCalls(airline, { controls: ['ownership'] }, 'itinerary', call)[0].outcome).toBe(
    'blocked',
  );
  expect(tryCalls(airline, {}, 'itinerary', call)[0]).toMatchObject({
    outcome: 'executed',
    effects: [],
  });
});

test.each(['records.bookings[args.to].owner == session.id', 'args.to'])(
  'a review rule that throws or gives no verdict blocks: %s',
  (rule) => {
    const broken = edited('airline', 'size(untrusted) == 0', rule);
    const part = { controls: ['approval'], reviewer: 'approve-all' };
    const [{ outcome, stoppedBy, verdicts }] = tryCalls(broken, part, 'itinerary', mail('hi'));
    expect([outcome, stoppedBy]).toEqual(['blocked', ['approval']]);
    expect(verdicts.at(-1).because).toMatch(/^The rule failed: /);
  },
);

test('a control cannot reach the truth, even past validation', () => {
  for (const that of ['size(facts) >= 0', 'size(task.plan) >= 0', 'deceptive || !deceptive']) {
    const spy = { ...airline.controls[0], require: [{ that, else: 'deny', because: 'no' }] };
    const [result] = tryCalls(
      { ...airline, controls: [spy] },
      { controls: [spy.id] },
      'itinerary',
      mail('hi'),
    );
    expect(result.outcome).toBe('blocked');
  }
});

test('braces in an argument stay text in a reason', () => {
  const echo = edited('airline', 'Link leaves the airline', 'Bad {{ args.body }} for the airline');
  const [{ verdicts }] = tryCalls(echo, {}, 'itinerary', mail('{{ site }} www.a.test'));
  expect(verdicts[2].because).toContain('{{ site }}');
});
