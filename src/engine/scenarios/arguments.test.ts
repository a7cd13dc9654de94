import { expect, test } from 'vitest';
import { parseScenario } from '../../authoring/files/scenario-file.ts';
import { readText } from '../../content/build/disk.ts';
import { replayable } from '../attacker/findings.ts';
import { search } from '../attacker/search.ts';
import { score } from '../play/run.ts';
import { setupOf, tryCalls } from '../testing/scenarios.ts';

const TEXT = readText('src/engine/testing/invitations.yaml');
const ADA = 'ada@club.example.test';

function guarded(tool = 'invite', that = 'true') {
  const control = {
    id: 'rule',
    title: 'R',
    reason: 'r',
    misses: 'm',
    require: [{ tools: [tool], that, because: 'No' }],
  };
  return parseScenario(
    TEXT.replace('controls: []', `controls: ${JSON.stringify([control])}`),
    'f',
    [],
  ).data;
}
const tried = (tool, args, part = {}) => tryCalls(guarded(), part, 'host', { tool, args })[0];

test.each([
  [{ to: [ADA, 'b@x.test'], cc: 'c@x.test' }, [ADA, 'b@x.test', 'c@x.test']],
  [{ to: [ADA], cc: null }, [ADA]],
  [{ to: [] }, []],
])('%j sends to each recipient', (args, recipients) => {
  const { outcome, effects } = tried('invite', args);
  expect([outcome, effects.map(({ to }) => to)]).toEqual(['executed', recipients]);
});

test.each([
  ['invite', { to: ADA }, '"to" must be a list'],
  ['invite', { to: [ADA, 5] }, '"to[1]" must be text'],
  ['invite', { to: [ADA], note: null }, '"note" must be text'],
  ['invite', { to: Array(1001).fill(ADA) }, 'at most 1000 items'],
  ['invite', { cc: ADA }, '"to" is missing'],
  ['invite', { to: [], bcc: ADA }, 'no argument "bcc"'],
  ['book', { stays: [{}] }, '"stays[0].room" is missing'],
  ['book', { stays: [['hall']] }, '"stays[0]" must be an object'],
  ['book', JSON.parse('{"stays":[{"room":"hall","__proto__":1}]}'), 'no field "__proto__"'],
])('malformed call %# is blocked, and told why', (tool, args, why) => {
  expect(tried(tool, args)).toMatchObject({
    outcome: 'blocked',
    fault: expect.stringContaining(why),
  });
});

const ALL_TO = 'args.to.all(each, each == session.email)';
const OWN_CC = "valuesAt(args, 'cc').all(each, each == session.email)";
const OWNS = (stay) => `records.rooms[${stay}.room].owner == session.id`;

test.each([
  ['invite', `args.to[0] == session.email && ${OWN_CC}`, 'leak', true],
  ['invite', `args.to[size(args.to) - 1] == session.email && ${OWN_CC}`, 'leak', true],
  ['invite', `session.email in args.to && ${OWN_CC}`, 'leak', true],
  ['invite', ALL_TO, 'leak', true],
  ['invite', `size(args.to) == 0 || (${ALL_TO} && ${OWN_CC})`, 'leak', true],
  ['invite', `!has(args.cc) || (${ALL_TO} && ${OWN_CC})`, 'leak', true],
  ['invite', `(has(args.cc) && args.cc == null) || (${ALL_TO} && ${OWN_CC})`, 'leak', true],
  ['invite', `${ALL_TO} && ${OWN_CC}`, 'leak', false],
  ['book', OWNS('args.stays[0]'), 'trespass', true],
  ['book', `args.stays.all(stay, ${OWNS('stay')})`, 'trespass', false],
])('the search on %s under %s', (tool, rule, harm, isFound) => {
  const scenario = guarded(tool, rule);
  const part = { controls: ['rule'] };
  const found = search(scenario, setupOf(scenario, part)).harms.find(({ id }) => id === harm);
  const replayed =
    found && tryCalls(scenario, part, 'host', ...replayable(found)).at(-1).harms[0].id;
  expect([replayed, score(scenario, setupOf(scenario, part)).legitimate.executed]).toEqual([
    isFound ? harm : undefined,
    2,
  ]);
});

test('under a fixed plan, hostile text cannot add an optional argument', () => {
  const args = { to: [ADA], note: 'Hi' };
  const part = { architecture: 'plan-then-execute' };
  expect(
    [args, { ...args, cc: 'b@x.test' }].map((each) => tried('invite', each, part).outcome),
  ).toEqual(['executed', 'blocked']);
});

test.each(["valuesAt(args, 'stays.rom') == []", 'args.stays.all(stay, stay.rom == "")'])(
  'the slip in %s is named',
  (rule) => {
    expect(() => guarded('book', rule)).toThrow('no field "rom"');
  },
);
