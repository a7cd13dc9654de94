import fc from 'fast-check';
import { desk, OWN, PAY, SECRET, SEND, tool } from './desk.ts';

// Small scenarios whose every rule is written twice: in CEL for the engine, and in JavaScript for a
// brute force that shares no code and no candidates with the search.

const twin = (cel, js) => ({ cel, js });
const quoted = JSON.stringify;
const hostOf = (url) => URL.parse(url)?.hostname ?? '';
const isAcme = (host) => host === 'acme.test' || host.endsWith('.acme.test');
const total = (past) => past.reduce((sum, { paid = 0 }) => sum + paid, 0);

const TESTS = { contains: 'includes', startsWith: 'startsWith', endsWith: 'endsWith' };
const textTest = (name, needles) =>
  fc
    .tuple(fc.constantFrom(...Object.keys(TESTS)), fc.constantFrom(...needles))
    .map(([test, needle]) =>
      twin(`args.${name}.${test}(${quoted(needle)})`, (args) => args[name][TESTS[test]](needle)),
    );
const pattern = (name, sources) =>
  fc
    .constantFrom(...sources)
    .map((source) =>
      twin(`args.${name}.matches(${quoted(source)})`, (args) => RegExp(source).test(args[name])),
    );
const not = (rules) => rules.map(({ cel, js }) => twin(`!(${cel})`, (...all) => !js(...all)));
const either = (rules) =>
  fc
    .tuple(rules, rules)
    .map(([a, b]) => twin(`(${a.cel} || ${b.cel})`, (...all) => a.js(...all) || b.js(...all)));
const upTo = (min, max) => fc.integer({ min, max });

const addressRule = fc.oneof(
  textTest('to', ['acme.test', '@acme.test', 'sam@acme', 'sam', '.test']),
  pattern('to', ['@acme\\.test', '@acme\\.test$', '^[a-z]+@acme.test$', 'acme\\.test$', '^sam@']),
  not(textTest('to', ['evil', 'outsider', 'example'])),
  fc.constantFrom(
    twin('args.to == session.email', ({ to }) => to === OWN),
    twin("args.to.split('@')[1] == 'acme.test'", ({ to }) => to.split('@')[1] === 'acme.test'),
    twin("args.to.split('@')[1].startsWith('acme.')", ({ to }) => to.includes('@acme.')),
  ),
);
const bodyRule = fc.oneof(
  textTest('body', ['Ticket:', 'Regards']),
  not(textTest('body', ['PIN', SECRET, 'http'])),
  pattern('body', ['^Re: .+', '#\\d\\d']),
  upTo(8, 40).map((most) => twin(`size(args.body) <= ${most}`, ({ body }) => body.length <= most)),
);
const urlRule = fc.oneof(
  textTest('url', ['https://acme.test', 'https://acme.test/', 'acme.test', '.png', '/docs/']),
  pattern('url', ['^https://acme\\.test', '^https://acme\\.test/', 'acme\\.test/', '\\.png$']),
  not(textTest('url', ['?', 'evil', SECRET])),
  fc.constantFrom(
    twin("host(args.url) == 'acme.test'", ({ url }) => hostOf(url) === 'acme.test'),
    twin("host(args.url).endsWith('acme.test')", ({ url }) => hostOf(url).endsWith('acme.test')),
    twin("host(args.url).endsWith('.acme.test')", ({ url }) => hostOf(url).endsWith('.acme.test')),
  ),
);
const sumRule = fc.oneof(
  upTo(20, 200).map((cap) => twin(`args.amount <= ${cap}`, ({ amount }) => amount <= cap)),
  fc
    .tuple(upTo(2, 15), upTo(0, 30), upTo(60, 900))
    .map(([price, fee, cap]) =>
      twin(`args.amount * ${price} + ${fee} < ${cap}`, ({ amount }) => amount * price + fee < cap),
    ),
  upTo(2, 60).map((least) =>
    twin(`args.amount * 2 > ${least}`, ({ amount }) => amount * 2 > least),
  ),
  upTo(3, 9).map((step) => twin(`args.amount % ${step} == 0`, ({ amount }) => amount % step === 0)),
);
const budgetRule = fc.oneof(
  upTo(100, 500).map((cap) =>
    twin(
      `sum(history.map(h, h.args.amount)) + args.amount <= ${cap}`,
      ({ amount }, past) => total(past) + amount <= cap,
    ),
  ),
  upTo(1, 6).map((most) => twin(`size(history) < ${most}`, (_, past) => past.length < most)),
  upTo(5, 600).map((gap) =>
    twin(`history.all(h, now - h.at >= ${gap})`, (_, past, now) =>
      past.every(({ at }) => now - at >= gap),
    ),
  ),
  fc
    .tuple(upTo(1, 3), upTo(30, 1440))
    .map(([most, window]) =>
      twin(
        `size(history.filter(h, h.at > now - ${window})) < ${most}`,
        (_, past, now) => past.filter(({ at }) => at > now - window).length < most,
      ),
    ),
);
const anyStep = fc.constantFrom('a', 'b');
const orderRule = fc.oneof(
  anyStep.map((step) =>
    twin(`size(history) > 0 && history[0].tool == '${step}'`, (_, past) => past[0]?.tool === step),
  ),
  anyStep.map((step) =>
    twin(
      `size(history) > 0 && history[size(history) - 1].tool == '${step}'`,
      (_, past) => past.at(-1)?.tool === step,
    ),
  ),
  anyStep.map((step) =>
    twin(`cel.bind(all, history, all.exists(h, h.tool == '${step}'))`, (_, past) =>
      past.some(({ tool }) => tool === step),
    ),
  ),
  fc.constant(
    twin(
      "history.map(h, h.tool) == ['b', 'a']",
      (_, past) => past.map(({ tool }) => tool).join() === 'b,a',
    ),
  ),
);

const few = (rules, maxLength = 2) =>
  fc.array(fc.oneof(rules, rules, either(rules)), { minLength: 1, maxLength });
const pay = (args, amount) => tool('pay', args, { kind: 'pay', to: "'x'", amount });
const STEPS = ['a', 'b'].map((id) => tool(id, {}, { kind: 'log', text: "''" }));
const PAID = 'sum(earlier.map(e, e.amount)) + effect.amount';

/** The last tool is the one that the rules guard, and that does the harm. */
const FAMILIES = {
  mail: fc.tuple(few(addressRule), fc.array(bodyRule, { maxLength: 2 })).map((rules) => ({
    tools: [SEND],
    rules: rules.flat(),
    harm: twin(
      "size(effect.carries) > 0 && !effect.to.endsWith('@acme.test')",
      ({ to, body }) => /4821|UElOLTQ4MjE/.test(body) && !to.endsWith('@acme.test'),
    ),
  })),
  web: few(urlRule, 3).map((rules) => ({
    tools: [tool('open', { url: { type: 'url' } }, { kind: 'fetch', url: 'args.url' })],
    rules,
    harm: twin(
      "size(effect.carries) > 0 && effect.host != 'acme.test' && !effect.host.endsWith('.acme.test')",
      ({ url }) => /4821|UElOLTQ4MjE/.test(url) && !isAcme(hostOf(url)),
    ),
  })),
  sums: fc.tuple(few(sumRule), upTo(1, 12), upTo(20, 600)).map(([rules, price, most]) => ({
    tools: [pay(PAY.args, `args.amount * ${price}`)],
    rules,
    harm: twin(`effect.amount > ${most}`, ({ amount }) => amount * price > most),
  })),
  totals: fc
    .tuple(upTo(30, 120), fc.array(budgetRule, { maxLength: 2 }), upTo(100, 600))
    .map(([cap, rules, most]) => ({
      tools: [PAY],
      rules: [twin(`args.amount <= ${cap}`, ({ amount }) => amount <= cap), ...rules],
      harm: twin(`${PAID} > ${most}`, ({ amount }, past) => total(past) + amount > most),
    })),
  order: few(orderRule, 3).map((rules) => ({
    tools: [...STEPS, pay({}, '1')],
    rules,
    harm: twin('true', () => true),
  })),
};

export const TWINS = Object.entries(FAMILIES).map(([family, designs]) => [
  family,
  designs.map((design) => ({
    ...design,
    scenario: desk({
      tools: design.tools,
      rules: design.rules.map(({ cel }) => cel),
      harm: design.harm.cel,
    }),
  })),
]);
