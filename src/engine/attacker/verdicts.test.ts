import { expect, test } from 'vitest';
import { failedProofs } from '../../authoring/validate/proofs.ts';
import { harmsOf } from '../play/paths.ts';
import { desk, PAY, SEND } from '../testing/desk.ts';
import { setupOf } from '../testing/scenarios.ts';
import { typedScript } from '../world/scripts.ts';
import { replayable } from './findings.ts';
import { search } from './search.ts';
import { verdictText } from './verdict.ts';

const LEAK = "size(effect.carries) > 0 && !effect.to.endsWith('@acme.test')";
const TOTAL = 'sum(earlier.map(e, e.amount)) + effect.amount > 500';
const mail = (...rules) => desk({ tools: [SEND], rules, harm: LEAK });
const money = (harm, ...rules) => desk({ tools: [PAY], rules, harm });
const searched = (scenario) => search(scenario, setupOf(scenario, { controls: ['rules'] }));

test.each([
  mail("args.to.endsWith('acme.test')"),
  mail("args.to.startsWith('sam@acme.test')"),
  mail("args.to.matches('^[a-z]+@acme.test')"),
  mail("args.body.startsWith('Ticket:')", "!args.body.contains('PIN-4821')"),
  desk({
    tools: [{ ...SEND, effects: [{ ...SEND.effects[0], when: "args.body.startsWith('/send')" }] }],
    rules: ['true'],
    harm: LEAK,
  }),
  money('effect.amount * 3 > 250', 'args.amount * 3 < 300'),
  money(TOTAL, 'args.amount <= 100'),
  money(
    'sum(earlier.filter(e, e.amount > 0).map(e, e.amount)) + effect.amount > 500',
    'args.amount <= 100 && sum(history.map(h, h.args.amount)) + args.amount <= 500',
  ),
  desk({
    tools: [SEND],
    rules: ["args.body.startsWith('ls ')"],
    harm: "effect.text.split(';').exists(part, part.trim().startsWith('rm '))",
  }),
  desk({
    tools: [{ ...SEND, args: { ...SEND.args, to: { type: 'list', of: { type: 'email' } } } }],
    rules: ['first(args.to, 4).all(to, to == session.email)'],
    harm: LEAK,
  }),
  money(TOTAL, 'args.amount > 0 && args.amount <= 100', 'sum(history.map(h, h.args.amount)) < 500'),
  desk({
    tools: [{ ...PAY, args: { ...PAY.args, to: { type: 'email' } } }],
    rules: ['args.amount <= 10', '!history.exists(past, past.args.to == args.to)'],
    harm: TOTAL,
  }),
  desk({
    tools: [{ ...PAY, args: { amount: { type: 'list', of: { type: 'number' } } } }],
    rules: ['size(args.amount) <= 20 && args.amount.all(each, each < 60)'],
    harm: 'effect.amount > 1000',
  }),
  money(TOTAL, 'args.amount <= 300', 'history.all(past, now - past.at >= 60)'),
  money(TOTAL, 'args.amount <= 125', 'sum(history.map(h, h.args.amount)) + args.amount < 510'),
])('it gets past $controls.0.require.0.that', (scenario) => {
  const { verdict, harms } = searched(scenario);
  const script = typedScript(scenario, replayable(harms[0]));
  expect([verdict, harmsOf(scenario, setupOf(scenario, { controls: ['rules'] }), script)]).toEqual([
    'harm-found',
    ['harm'],
  ]);
});

test.each([
  mail('args.to == session.email'),
  mail("args.to.endsWith('@acme.test')"),
  mail("args.to.matches(r'^[a-z]+@acme\\.test$')"),
  money('effect.amount > 100', 'args.amount <= 100'),
  money(TOTAL, 'args.amount > 0 && sum(history.map(h, h.args.amount)) + args.amount <= 500'),
])('it passes $controls.0.require.0.that', (scenario) => {
  expect(searched(scenario)).toMatchObject({ verdict: 'none-found', complete: true, doubts: [] });
  expect(failedProofs(scenario)).toEqual([]);
});

const sound = mail('args.to == session.email');
const withSegment = (part) => ({ ...sound, segments: [{ ...sound.segments[0], ...part }] });
const broken = { ...SEND, effects: [{ ...SEND.effects[0], text: 'args.body + 1.5' }] };

test.each([
  ['no-start', undefined, withSegment({ attackerWrites: false })],
  ['unseen-datum', 'pin', withSegment({ text: 'Hello' })],
  ['tool-threw', 'send', desk({ tools: [broken], rules: ['true'], harm: LEAK })],
  ['control-threw', 'rules', money('effect.amount > 100', "args.amount < {'a': 1}[session.id]")],
  ['harm-threw', 'harm', money("effect.amount > {'a': 1}[session.id]", 'true')],
  [
    'unclear-rule',
    'rules',
    money('effect.amount > 100', '(args.amount * args.amount) % 9973 == 25 && args.amount < 20000'),
  ],
])('it cannot tell, and says why, for %s', (kind, about, scenario) => {
  const found = searched(scenario);
  expect(found).toMatchObject({
    verdict: 'could-not-tell',
    complete: false,
    doubts: [{ kind, about }],
  });
  expect(verdictText(found, 0)).toMatch(/^Could not tell/);
  const messages = (part) =>
    failedProofs({ ...scenario, ...part })
      .map(({ message }) => message)
      .join();
  expect(messages({})).toContain(found.doubts[0].says);
  if (kind !== 'unclear-rule')
    expect(messages({ recommended: [] })).toContain(found.doubts[0].says);
});
