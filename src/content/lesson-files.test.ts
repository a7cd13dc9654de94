import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { checkStep, readStep } from './lesson-files.ts';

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
  return file;
}

test('the engine picks the right choice and fills in the figures', () => {
  const rights = (controls) =>
    readStep(step(controls, 5, 4)).data.predict.choices.map(({ right }) => right);
  expect([rights(''), rights('allow-list')]).toEqual([
    [true, false],
    [false, true],
  ]);
  expect(readStep(step('', 5, 4)).data.predict.choices[0].reply).toBe('30%');
});

test('a question with no true choice builds but fails check, and a stray id fails both', () => {
  expect(readStep(step('', 1, 2)).data.predict.choices.some(({ right }) => right)).toBe(false);
  expect(() => checkStep(step('', 1, 2))).toThrow(
    ':7: predict.choices: the engine finds 0 of these true',
  );
  expect(() => readStep(step('allowlist', 5, 4))).toThrow(
    ':6: predict.run.controls[0]: no control "allowlist"',
  );
});
