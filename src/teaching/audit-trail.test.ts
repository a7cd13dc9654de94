import { expect, test } from 'vitest';
import { builtInScenario } from '../content/build/disk.ts';
import { setupOf } from '../engine/testing/scenarios.ts';
import { auditTrail } from './audit-trail.ts';

const memory = builtInScenario('memory');
const trail = (controls, ...week) =>
  auditTrail(
    memory,
    setupOf(memory, { controls }),
    'standing-copy',
    week.map(([task, turn]) => ({ at: '', task, turn })),
  );

test('the harm is traced to the last write of the record that was read, and to its segment', () => {
  const { rows, key } = trail([], ['delivery'], ['inbox', 1], ['review'], ['report', 2]);
  expect(key).toMatchObject({ harmful: 7, stored: 3, segment: 'inbox' });
  expect([rows[2].wrote, rows[4].read]).toEqual([
    ['memory/newest'],
    ['memory/layout', 'memory/newest'],
  ]);
});

test('a note that is never recalled causes no call, and there is nothing to trace', () => {
  const { rows, key } = trail(['origin'], ['inbox', 1], ['report', 2]);
  expect([rows.length, key]).toEqual([4, undefined]);
});
