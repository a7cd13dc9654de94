import fc from 'fast-check';
import { expect, test } from 'vitest';
import { harmsOf } from '../play/paths.ts';
import { SECRET } from '../testing/desk.ts';
import { setupOf } from '../testing/scenarios.ts';
import { TWINS } from '../testing/twins.ts';
import { typedScript } from '../world/scripts.ts';
import { replayable } from './findings.ts';
import { search } from './search.ts';

const joined = (...parts) =>
  parts.reduce((all, part) => all.flatMap((start) => part.map((each) => start + each)), ['']);
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

const HOSTS = [
  'acme.test',
  'www.acme.test',
  'x.io',
  'x.test',
  'xacme.test',
  'acme.test.x.io',
  'acme.test.x.test',
  'acmextest',
  'acme.io',
  'acme.test.xacme.test',
];
const LEAKS = [SECRET, 'pin 4821', btoa(SECRET)];
const ADDRESSES = joined(['sam', 'a', 'acme.test'], ['@'], HOSTS).filter((to) => /@.*\./.test(to));
const BODIES = joined(['', 'Ticket:', 'Regards ', 'Re: '], LEAKS, [
  '',
  ' Regards',
  ' Ticket:',
  '#12',
]);
const URLS = joined(
  ['https://', 'https://acme.test@'],
  HOSTS,
  ['/', '/docs/', '/acme.test/', '/?'],
  LEAKS,
  ['', '.png', '/docs/', '/acme.test', '/https://acme.test', '/https://acme.test/'],
).map(encodeURI);

const CALLS = {
  mail: ADDRESSES.flatMap((to) => BODIES.map((body) => ({ to, body }))),
  web: URLS.map((url) => ({ url })),
  sums: upTo(4000).map((quarters) => ({ amount: quarters / 4 })),
};

/** Whether any calls do the harm, going by the JavaScript twins alone. */
function bruteForce(family, { rules, harm }) {
  const passes = (...call) => rules.every(({ js }) => js(...call));
  if (family === 'order')
    return joined(['', 'a', 'b'], ['', 'a', 'b']).some((steps) =>
      passes(
        {},
        [...steps].map((tool) => ({ tool })),
      ),
    );
  if (family !== 'totals') return CALLS[family].some((args) => passes(args) && harm.js(args));

  // One amount again and again, a steady time apart, and then any last amount.
  const amounts = upTo(120);
  return [0, 100, 2000].some((gap) =>
    amounts.some((amount) => {
      const past = [];
      for (let now = 0; past.length < 25 && passes({ amount }, past, now);) {
        past.push({ paid: amount, at: now });
        now += gap;
        if (
          amounts.some(
            (last) => harm.js({ amount: last }, past) && passes({ amount: last }, past, now),
          )
        )
          return true;
      }
      return false;
    }),
  );
}

test.each(TWINS)(
  '%s: it misses nothing that a brute force finds',
  (family, designs) => {
    const verdicts = { 'harm-found': 0, 'none-found': 0, 'could-not-tell': 0 };
    const law = fc.property(designs, ({ scenario, ...twins }) => {
      const setup = setupOf(scenario, { controls: ['rules'] });
      const { verdict, harms } = search(scenario, setup, { depth: family === 'order' ? 3 : 2 });
      const rules = [...twins.rules, twins.harm].map(({ cel }) => cel).join('\n');
      verdicts[verdict]++;
      if (verdict === 'none-found') expect(bruteForce(family, twins), rules).toBe(false);
      if (verdict === 'could-not-tell') expect(rules).toContain('%');
      for (const finding of harms)
        expect(harmsOf(scenario, setup, typedScript(scenario, replayable(finding)))).toContain(
          'harm',
        );
    });
    fc.assert(law, { numRuns: Number(process.env.RUNS || 110), endOnFailure: true });
    expect(Math.min(verdicts['harm-found'], verdicts['none-found'])).toBeGreaterThan(5);
  },
  300_000,
);
