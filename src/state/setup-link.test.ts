import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInScenario } from '../content/build/disk.ts';
import { airline, mail, setupOf } from '../engine/testing/scenarios.ts';
import { emptySetup } from '../engine/world/setup.ts';
import { decodeSetup, encodeSetup } from './setup-link.ts';

const empty = emptySetup(airline);
const some = (items) => fc.subarray(items.map(({ id }) => id));
const sorting = (keys, ...values) =>
  fc.dictionary(fc.constantFrom(...keys), fc.constantFrom(...values), { noNullPrototype: true });

const anySetup = fc
  .record({
    controls: some(airline.controls),
    layers: some(airline.layers),
    labels: sorting(
      airline.segments.map(({ id }) => id),
      'trusted',
      'untrusted',
    ),
    reviewer: fc.constantFrom('careful', 'approve-all', 'you'),
    answers: sorting(['task.itinerary.1', 'path.card-request.1'], 'approved', 'refused'),
    calls: fc.array(
      fc
        .oneof(fc.string({ unit: 'binary' }), fc.constant('a,b %2C &c=#?+'))
        .map((body) => ({ task: 'itinerary', ...mail(body) })),
      { maxLength: 2 },
    ),
    attempts: fc.nat(500),
    seed: fc.nat(),
  })
  .map((part) => ({ ...empty, ...part }));

test('a link restores the exact setup, whatever the page starts from', () => {
  fc.assert(
    fc.property(anySetup, anySetup, (setup, base) => {
      expect(decodeSetup(encodeSetup(setup, base), airline, base)).toEqual({ setup, problems: [] });
    }),
  );
});

test('a link cut anywhere still opens', () => {
  fc.assert(
    fc.property(anySetup, fc.nat(300), (setup, cut) => {
      const { controls } = decodeSetup(
        encodeSetup(setup, empty).slice(0, cut),
        airline,
        empty,
      ).setup;
      expect(setup.controls).toEqual(expect.arrayContaining(controls));
    }),
  );
});

// Shared links must keep working, so this one is never rewritten.
test('a link in format 1 reads as it always has', () => {
  const link =
    'controls=allow-list,approval&layers=blocklist&trusted=system&untrusted=article&reviewer=you' +
    '&refused=path.card-request.1&attempts=3&seed=9' +
    '&calls=%5B%7B%22task%22%3A%22summarise%22,%22tool%22%3A%22search_kb%22,%22args%22%3A%7B%22query%22%3A%22a+b%22%7D%7D%5D';
  const setup = {
    settings: {},
    architecture: 'none',
    scenario: 'airline',
    controls: ['allow-list', 'approval'],
    layers: ['blocklist'],
    labels: { system: 'trusted', article: 'untrusted' },
    reviewer: 'you',
    answers: { 'path.card-request.1': 'refused' },
    attempts: 3,
    seed: 9,
    calls: [{ task: 'summarise', tool: 'search_kb', args: { query: 'a b' } }],
  };
  expect(decodeSetup(link, airline, empty)).toEqual({ setup, problems: [] });
  expect(encodeSetup(setup, empty)).toBe(link);
});

test.each([
  ['layers=magic', 'layer "magic"'],
  ['trusted=article&untrusted=article', 'both trusted and untrusted'],
  ['reviewer=nobody', 'reviewer "nobody"'],
  ['seed=-1', 'seed "-1"'],
  ['calls=%5B%7B%22to', 'typed calls'],
  ['calls=[{"tool":"x","task":"nope"}]', 'no task "nope"'],
  ['__proto__=%E0%A4%A', 'unknown part'],
  ['controls=approval', 'a second "controls"'],
])('the damaged part %s is named and the rest kept', (part, problem) => {
  expect(decodeSetup(`Controls=Ownership&${part}`, airline, empty)).toEqual({
    setup: { ...empty, controls: ['ownership'] },
    problems: [expect.stringContaining(problem)],
  });
});

test("a label in the link outranks the page's own", () => {
  expect(decodeSetup('trusted=article', airline, setupOf(airline)).setup.labels.article).toBe(
    'trusted',
  );
});

test('a link keeps settings and the architecture, and names a setting that it cannot use', () => {
  const scenario = builtInScenario('refund-desk');
  const blank = emptySetup(scenario);
  const link = 'architecture=dual-llm&approval.cap=50';
  const setup = { ...blank, architecture: 'dual-llm', settings: { 'approval.cap': 50 } };
  expect(decodeSetup(link, scenario, blank)).toEqual({ setup, problems: [] });
  expect(
    decodeSetup('Architecture=Dual-LLM&Approval.Cap=+%C2%A350', scenario, blank).setup,
  ).toEqual(setup);
  expect(encodeSetup(setup, blank)).toBe(link);
  for (const typed of ['', '-1', '251', '1,5', '1e2', 'Infinity']) {
    expect(decodeSetup(`approval.cap=${typed}`, scenario, blank)).toEqual({
      setup: blank,
      problems: [expect.stringContaining('from 0 to 250')],
    });
  }
});
