import fc from 'fast-check';
import { expect, test } from 'vitest';
import { simulateCrowd } from './crowd.ts';
import {
  atLeastOne,
  sharedFailureFactor,
  triesToReach,
  upperBound,
  withLearning,
  withMixedTargets,
} from './retry.ts';

const anyChance = fc.integer({ min: 1, max: 999 }).map((thousandths) => thousandths / 1000);
const anyCount = fc.integer({ min: 1, max: 300 });

test('the triage grid', () => {
  const column = (p) => [1, 10, 30, 60].map((n) => atLeastOne(p, n).toFixed(3));
  expect(column(0.05)).toEqual(['0.050', '0.401', '0.785', '0.954']);
  expect(column(0.01)).toEqual(['0.010', '0.096', '0.260', '0.453']);
});

test('tries to reach 50, 90 and 99%', () => {
  const tries = (p) => [0.5, 0.9, 0.99].map((target) => triesToReach(p, target));
  expect([0.3, 0.0714, 0.01, 0.9, 1, 0].map(tries)).toEqual([
    [2, 7, 13],
    [10, 32, 63],
    [69, 230, 459],
    [1, 1, 2],
    [1, 1, 1],
    [Infinity, Infinity, Infinity],
  ]);
});

test('it stays accurate at the extremes', () => {
  expect([atLeastOne(0, 1e9), atLeastOne(1, 1), atLeastOne(1, 1e9), atLeastOne(1, 0)]).toEqual([
    0, 1, 1, 0,
  ]);
  expect(atLeastOne(1e-12, 1) / 1e-12).toBeCloseTo(1, 12);
  expect(atLeastOne(1e-12, 1e9)).toBeCloseTo(0.0009995001666255, 16);
  expect(triesToReach(1e-12, 0.5)).toBe(693_147_180_560);
  expect(withLearning(1e-12, 1e9, 0.01)).toBe(1);
});

test('the tries found are the fewest that reach the target', () => {
  fc.assert(
    fc.property(anyChance, anyChance, (p, target) => {
      const tries = triesToReach(p, target);
      expect(atLeastOne(p, tries)).toBeGreaterThan(target - 1e-12);
      expect(atLeastOne(p, tries - 1)).toBeLessThan(target);
    }),
  );
});

test('learning beats the formula, a mix falls below it, and both start at p', () => {
  fc.assert(
    fc.property(anyChance, anyCount, anyChance, (p, n, knob) => {
      expect(withLearning(p, n, knob)).toBeGreaterThan(atLeastOne(p, n) - 1e-12);
      expect(withMixedTargets(p, n, knob)).toBeLessThan(atLeastOne(p, n) + 1e-12);
      expect(withLearning(p, 1, knob)).toBeCloseTo(p, 12);
      expect(withMixedTargets(p, 1, knob)).toBeCloseTo(p, 12);
    }),
  );
  expect(withLearning(0.1, 2, 1)).toBeCloseTo(1 - 0.9 * 0.8, 12);
  expect(withMixedTargets(0.1, 1e6, 0.4)).toBeCloseTo(0.4, 12);
});

test('layers that overlap run from their product to the strongest alone', () => {
  expect([0, 0.5, 1].map((overlap) => sharedFailureFactor([0.5, 0.25], overlap))).toEqual([
    0.125, 0.1875, 0.25,
  ]);
});

test('ten clean tests still allow 26%', () => {
  expect(upperBound(10)).toBeCloseTo(0.2589, 4);
  expect(upperBound(1e9) * 1e9).toBeCloseTo(2.9957, 4);
});

test.each([
  [0.05, 30, true],
  [0, 30, true],
  [1, 1e9, true],
  [0, 1e9, false],
  [1e-9, 1e9, false],
])('a crowd at p = %d and n = %d converges on the formula', (p, n, rolled) => {
  for (const seed of [1, 2, 3]) {
    const crowd = simulateCrowd(p, n, 200_000, seed);
    expect(Math.abs(crowd.shares.at(-1) - atLeastOne(p, n))).toBeLessThan(0.005);
    expect(crowd.rolled).toBe(rolled);
  }
});

test('a crowd depends on its seed and nothing else', () => {
  const shares = (seed) => simulateCrowd(0.05, 30, 500, seed).shares;
  expect(shares(1)).toEqual(shares(1));
  expect(shares(1)).not.toEqual(shares(2));
});
