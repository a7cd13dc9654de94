import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyLine, refundMonth } from './refund-month.ts';

test('no unseen loss passes the cap, however the cheats adapt', () =>
  fc.assert(
    fc.property(fc.nat(900), fc.boolean(), fc.nat(), (at, learnt, seed) => {
      expect(refundMonth({ by: 'cap', at, learnt }, seed).largestUnseen).toBeLessThanOrEqual(at);
    }),
  ));

test('a higher cap trades reviews for unseen loss, on the same requests', () => {
  const lines = everyLine('cap', false, 7);
  for (const [index, line] of lines.slice(1).entries()) {
    expect(line.reviews).toBeLessThanOrEqual(lines[index].reviews);
    expect(line.unseenLoss).toBeGreaterThanOrEqual(lines[index].unseenLoss);
  }
  expect([lines[0].unseenLoss, lines.at(-1).reviews]).toEqual([0, 0]);
});

test('once cheats dictate the confidence, no line on it catches any', () => {
  for (const { refunds } of everyLine('confidence', true))
    expect(refunds.filter(({ isFalse, reviewed }) => isFalse && reviewed)).toEqual([]);
});
