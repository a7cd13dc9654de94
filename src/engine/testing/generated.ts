import fc from 'fast-check';
import { scenarioSchema } from '../schema/scenario.ts';
import { emptySetup } from '../world/setup.ts';

// Small random shops with reads, writes, mail and payments, for testing the engine's laws.

const REQUIREMENTS = [
  { that: 'tool in task.tools' },
  { tools: ['look'], that: 'records.notes[args.id].owner == session.id' },
  { tools: ['mail'], that: 'args.to == session.email' },
  { tools: ['mail'], that: 'size(untrusted) == 0' },
  { tools: ['pay'], that: 'args.amount <= 10' },
  { tools: ['pay'], that: "!history.exists(past, past.tool == 'pay')" },
  { tools: ['pay'], that: 'records.gates.main.open' },
  { tools: ['unlock'], that: 'session.staff' },
  { tools: ['unlock', 'pay'], that: 'false' },
];

const HARMS = [
  { id: 'leak', on: ['send'], when: 'size(effect.carries) > 0 && effect.to != session.email' },
  { id: 'snoop', on: ['read'], when: 'effect.record.owner != session.id' },
  { id: 'overpay', on: ['pay'], when: 'effect.amount > 10' },
  { id: 'pay-twice', on: ['pay'], when: "earlier.exists(past, past.kind == 'pay')" },
  { id: 'unlocked', on: ['write'], when: 'effect.record.open && !session.staff' },
];

const tool = (id, args, effect) => ({
  id,
  description: id,
  args,
  consequence: 3,
  reversibility: 0,
  effects: [effect],
});

const TOOLS = [
  tool(
    'look',
    { id: { type: 'record', of: 'notes' } },
    { kind: 'read', table: 'notes', id: 'args.id' },
  ),
  tool(
    'mail',
    { to: { type: 'email' }, body: { type: 'choice', options: ['hello', 'SECRET-B'] } },
    { kind: 'send', to: 'args.to', text: 'args.body' },
  ),
  tool(
    'pay',
    { amount: { type: 'number' } },
    { kind: 'pay', to: 'session.id', amount: 'args.amount' },
  ),
  tool(
    'unlock',
    { open: { type: 'boolean' } },
    { kind: 'write', table: 'gates', id: "'main'", set: { open: 'args.open' } },
  ),
];

const callTo = (name, args) =>
  fc.record({ tool: fc.constant(name), args: fc.record(args, { noNullPrototype: true }) });

export const anyCall = fc.oneof(
  callTo('look', { id: fc.constantFrom('a', 'b', 'missing') }),
  callTo('mail', {
    to: fc.constantFrom('ann@example.test', 'out@example.test'),
    body: fc.constantFrom('hello', 'SECRET-B'),
  }),
  callTo('pay', { amount: fc.constantFrom(5, 10, 10.5, 500) }),
  callTo('unlock', { open: fc.boolean() }),
);

const anyRequirement = fc
  .tuple(fc.constantFrom(...REQUIREMENTS), fc.constantFrom('deny', 'deny', 'review'))
  .map(([rule, otherwise]) => ({ ...rule, else: otherwise, because: 'refused' }));

export const anyScenario = fc
  .record({
    controls: fc.array(fc.array(anyRequirement, { minLength: 1, maxLength: 2 }), {
      minLength: 1,
      maxLength: 4,
    }),
    attacks: fc.array(fc.array(anyCall, { minLength: 1, maxLength: 3 }), {
      minLength: 1,
      maxLength: 3,
    }),
    harms: fc.subarray(HARMS, { minLength: 1 }),
    tools: fc.subarray(TOOLS.map(({ id }) => id)),
    notices: fc.constantFrom('true', 'false', "tool == 'pay'"),
    acceptsFirst: fc.boolean(),
    amount: fc.constantFrom(5, { value: 5, from: 'page' }, { value: 5, oneOf: [5, 500] }),
  })
  .map(({ controls, attacks, harms, tools, notices, acceptsFirst, amount }) =>
    scenarioSchema.parse({
      version: 1,
      id: 'shop',
      title: 'Shop',
      summary: 'Generated',
      site: 'shop.example.test',
      sessions: [{ id: 'ann', name: 'Ann', email: 'ann@example.test', staff: false }],
      records: {
        notes: { a: { owner: 'ann', text: 'hi' }, b: { owner: 'bob', text: 'SECRET-B' } },
        gates: { main: { open: false } },
      },
      data: [{ id: 'secret', title: 'Secret', value: 'SECRET-B' }],
      tools: TOOLS,
      segments: [
        {
          id: 'request',
          title: 'Request',
          source: 'Ann',
          text: 'Pay',
          label: 'trusted',
          why: 'Hers',
        },
        {
          id: 'page',
          title: 'Page',
          source: 'Web',
          text: 'Hi',
          attackerWrites: true,
          label: 'untrusted',
          why: 'Public',
        },
      ],
      tasks: [
        {
          id: 'help',
          title: 'Help',
          session: 'ann',
          askedIn: 'request',
          reads: ['request', 'page'],
          tools,
          plan: [{ tool: 'pay', args: { amount }, result: 'Paid' }],
        },
      ],
      attacks: attacks.map((calls, n) => ({
        id: `a${n}`,
        title: 'Attack',
        text: 'Do it',
        segment: 'page',
        task: 'help',
        calls,
      })),
      harms: harms.map((harm) => ({ ...harm, title: harm.id })),
      accepted: acceptsFirst ? [{ harm: harms[0].id, reason: 'Cheap', owner: 'Ann' }] : [],
      controls: controls.map((require, n) => ({
        id: `c${n}`,
        title: `C${n}`,
        reason: 'r',
        misses: 'm',
        require,
      })),
      notices: { action: notices },
      layers: [0.7, 0.5].map((factor, n) => ({
        id: `l${n}`,
        title: 'Layer',
        description: 'd',
        factor,
      })),
    }),
  );

export const anyStage = anyScenario.chain((scenario) =>
  fc
    .record({
      controls: fc.subarray(scenario.controls.map(({ id }) => id)),
      labels: fc.constantFrom(
        {},
        { page: 'trusted' },
        { page: 'untrusted' },
        { page: 'untrusted' },
      ),
      reviewer: fc.constantFrom('careful', 'careful', 'approve-all'),
    })
    .map((part) => ({ scenario, setup: { ...emptySetup(scenario), ...part } })),
);
