import { expect, test } from 'vitest';
import { watch } from './signals.ts';

test('a baseline finds a busy Sunday that no fixed line can', () => {
  const signal = {
    counts: [100, 80, 80, 80, 80, 20, 60],
    usual: [100, 80, 80, 80, 80, 20, 20],
    attacks: [7],
  };
  expect(watch(signal, { at: 60, relative: false })).toMatchObject({ caught: 1, falseAlarms: 5 });
  expect(watch(signal, { at: 101, relative: false })).toMatchObject({ missed: 1, falseAlarms: 0 });
  expect(watch(signal, { at: 3, relative: true })).toMatchObject({ caught: 1, falseAlarms: 0 });
});
