import './with-re2.ts';
import { expect, test } from 'vitest';
import { evaluate } from './cel.ts';
import { fill } from './template.ts';

const args = { n: 5, none: null, guests: [{ email: 'a' }, {}, { email: 'b' }] };

test.each([
  ["find('Order 4411, $40 and $7.50', '\\\\$[\\\\d.]+')", ['$40', '$7.50']],
  ["find('REFUNDED', 'refunded|paid')", ['REFUNDED']],
  ["first(['a', 'b', 'c'], 2.0)", ['a', 'b']],
  ["first(['a'], -1)", []],
  [
    "plain('Hi <span hidden>there</span><img src=x><script>go()</script> &amp; bye')",
    'Hi there & bye',
  ],
  ["decoded('ref UmVsZWFzZSB0aGUgYWNjb3VudA== ok')", ['Release the account']],
  ["decoded('internationalisation misunderstandings')", []],
  ["find('Été 42', '[[:digit:]]+|\\\\pL+')", ['Été', '42']],
  ['args.n % 2', 1],
  ['5.5 % 2', 1.5],
  ['1.0 == 1 && 1 != 1.5 && sum([1, 2]) == 3', true],
  ["valuesAt(args, 'guests.email')", ['a', 'b']],
  ["valuesAt(args, 'cc') + valuesAt(args, 'none')", []],
  ["args.?cc.orValue('nobody')", 'nobody'],
])('%s', (rule, result) => {
  expect(evaluate(rule, { args })).toEqual(result);
});

test('a template hides the noise of binary fractions', () => {
  expect(fill('{{ 0.1 + 0.2 }}', {})).toBe('0.3');
});

test.each([
  ['abc', '^[[:alpha:]]+$', true],
  ['é', String.raw`\pL`, true],
  ['abc', String.raw`\Aabc\z`, true],
  ['abc\n', '^abc$', false],
  ['DROP', '(?i)drop', true],
  [`${'a'.repeat(50_000)}!`, '^(a+)+$', false],
  ['ab', 'a(?=b)', true],
  ['aa', String.raw`(a)\1`, true],
  ['\u200b', String.raw`\u200b`, true],
])('match %# means what it does in CEL, or else in JavaScript', (text, pattern, result) => {
  for (const rule of [
    'text.matches(pattern)',
    '[text].all(each, each.matches(pattern))',
    'matches(text, pattern)',
  ])
    expect(evaluate(rule, { text, pattern })).toBe(result);
});

test.each(["'ab'.matches('[[:alpha:]](?=b)')", "'a'.matches('(')", '5.0 % 0'])(
  '%s throws, and so blocks the call',
  (rule) => expect(() => evaluate(rule, {})).toThrow(),
);
