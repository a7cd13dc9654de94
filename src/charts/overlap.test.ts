import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceFor, lensArea } from './overlap.ts';

test('two unit circles one apart share 2π/3 − √3/2', () => {
  expect(lensArea(1, 1, 1)).toBeCloseTo((2 * Math.PI) / 3 - Math.sqrt(3) / 2, 12);
});

test('circles are placed so that the overlap is to scale', () => {
  const radius = fc.integer({ min: 1, max: 60 });
  fc.assert(
    fc.property(radius, radius, fc.integer({ min: 1, max: 100 }), (a, b, share) => {
      const wanted = (Math.PI * Math.min(a, b) ** 2 * share) / 100;
      expect(lensArea(a, b, distanceFor(a, b, wanted))).toBeCloseTo(wanted, 2);
    }),
  );
});
