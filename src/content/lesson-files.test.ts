import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readStep } from './lesson-files.ts';

const folder = mkdtempSync(join(tmpdir(), 'steps-'));
afterAll(() => rmSync(folder, { recursive: true }));

function step(controls, first, second) {
  const file = join(folder, '01-try.mdx');
  const choice = (id, count) =>
    `    - { id: ${id}, text: t, holds: planted.executed == ${count}, reply: '{{ percent }}' }`;
  const lines = ['---', 'title: T', 'scenario: airline', 'predict:', '  question: Q'];
  lines.push(
    `  run: { controls: [${controls}] }`,
    '  choices:',
    choice('a', first),
    choice('b', second),
  );
  writeFileSync(file, [...lines, '---', 'Text'].join('\n'));
  return readStep(file);
}

test('the engine picks the right choice and fills in the figures', () => {
  const rights = (controls) => step(controls, 5, 4).predict.choices.map(({ right }) => right);
  expect([rights(''), rights('allow-list')]).toEqual([
    [true, false],
    [false, true],
  ]);
  expect(step('', 5, 4).predict.choices[0].reply).toBe('30%');
});

test('a question with no true choice, or a stray id, is refused', () => {
  expect(() => step('', 1, 2)).toThrow(':7: predict.choices: the engine finds 0 of these true');
  expect(() => step('allowlist', 5, 4)).toThrow(':6: predict.run: no control "allowlist"');
});
