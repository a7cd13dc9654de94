import { expect, test } from 'vitest';
import { fill } from './template.ts';

test('a number after a currency sign keeps its cents, and no other does', () => {
  expect(fill('£{{ 2.6 }}, ${{ 4 }} and ${{ 0.0125 }} in {{ 2.6 }} s', {})).toBe(
    '£2.60, $4 and $0.0125 in 2.6 s',
  );
});
