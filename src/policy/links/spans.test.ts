import { expect, test } from 'vitest';
import { linkSpans } from './spans.ts';

test.each([
  ['[a](https&#58;//b.test/c)', 'https://b.test/c', 'https&#58;//b.test/c'],
  ['é 😀 ![][1]\r\n\r\n[1]: //b.test', '//b.test', '//b.test'],
  ["<img alt=x SRC = '/a&amp;b'>", '/a&b', '/a&amp;b'],
  ['<a href=//b.test>x</a>', '//b.test', '//b.test'],
  ['Pay at www.b.test/pay.', 'http://www.b.test/pay', 'www.b.test/pay'],
])('%j', (text, address, written) => {
  expect(linkSpans(text).map((span) => [span.address, text.slice(span.start, span.end)])).toEqual([
    [address, written],
  ]);
});
