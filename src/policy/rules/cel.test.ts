import { expect, test } from 'vitest';
import { evaluate } from './cel.ts';
import { fill } from './template.ts';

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
])('%s', (rule, result) => {
  expect(evaluate(rule, {})).toEqual(result);
});

test('a template hides the noise of binary fractions', () => {
  expect(fill('{{ 0.1 + 0.2 }}', {})).toBe('0.3');
});
