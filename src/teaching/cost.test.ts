import { expect, test } from 'vitest';
import { builtInScenario } from '../content/build/disk.ts';
import { tryCalls } from '../engine/testing/scenarios.ts';
import { billOf, withinBudget } from './cost.ts';

const usage = { inputPrice: 4, outputPrice: 20, input: 7500, output: 500, steps: 6, requests: 10 };

test('the calculator charges what the runaway scenario spends on the same loop', () => {
  const calls = Array(6).fill({ tool: 'next_page', args: { site: 'library' } });
  const spent = tryCalls(builtInScenario('runaway'), {}, 'research', ...calls)
    .flatMap(({ effects }) => effects.filter(({ kind }) => kind === 'spend'))
    .reduce((sum, { amount }) => sum + amount, 0);
  expect(billOf(usage).request).toBeCloseTo(spent, 9);
  expect(billOf(usage).day).toBeCloseTo(6.9, 9);
});

test('a budget counts the pending request', () => {
  expect([0.5, 0.69, 2, 100].map((budget) => withinBudget(billOf(usage), 10, budget))).toEqual([
    0, 1, 2, 10,
  ]);
});
