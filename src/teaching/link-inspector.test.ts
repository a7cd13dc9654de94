import { expect, test } from 'vitest';
import { HONEST, OUTSIDE } from '../engine/testing/link-cases.ts';
import { airline, mail, tryCalls } from '../engine/testing/scenarios.ts';
import { inspectLinks } from './link-inspector.ts';

const inspect = (text) => inspectLinks(text, { hosts: [airline.site], email: 'ana@example.test' });

test("both verdicts are those of the airline's own controls", () => {
  for (const body of [...OUTSIDE, ...HONEST]) {
    const runs = (control) =>
      tryCalls(airline, { controls: [control] }, 'itinerary', mail(body))[0].outcome === 'executed';
    expect(inspect(body), body).toMatchObject({
      passes: runs('link-check'),
      passesSearch: runs('link-substring'),
    });
  }
});

test.each([
  ['[a](https://airline.example.test@evil.test/)', 'evil.test', 'user-name'],
  ['https://airline.example.test.evil.test/', 'airline.example.test.evil.test', 'look-alike'],
  ['[a](https://\u0430irline.example.test/)', 'xn--irline-2nf.example.test', 'other-letters'],
  ['![](//evil.test/a.png)', 'evil.test', 'no-scheme'],
  ['https://airline.example.test:8443/', 'airline.example.test:8443', 'port'],
  ['https://airline.example.test/go?to=https://evil.test/', 'airline.example.test', 'onward'],
])('%s goes to %s, and the trap is named', (text, host, trap) => {
  expect(inspect(text).links[0]).toMatchObject({ host, traps: [trap] });
});

test('a bare name passes, and is listed as unchecked', () => {
  expect(inspect('Pay at fees.evil.test or airline.example.test')).toMatchObject({
    passes: true,
    bare: ['fees.evil.test'],
  });
});
