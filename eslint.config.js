import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A folder of src/ may import only those before it. */
const ORDER = 'engine sandbox content state ui charts editor stage widgets features app cli'.split(
  ' ',
);
const FEATURES = readdirSync('src/features');
const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const after = (folder) => ORDER.slice(ORDER.indexOf(folder) + 1);

function forbid(files, folders, message, packages = []) {
  const regex = `^(\\.\\./)+(${folders.join('|')})/`;
  const dynamic = `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2F')}/]`;
  return {
    files: [files],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }, ...packages] }],
      'no-restricted-syntax': ['error', { selector: dynamic, message }],
    },
  };
}

const UPWARD = 'Imports point up the list in docs/architecture.md.';
const PURE = 'The engine has no DOM, React, clock or global randomness.';

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  // A starter or a wrong answer keeps the whole signature, whatever it goes on to use.
  {
    files: ['lessons/exercises/*/{starter,wrong-*}.ts'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }] },
  },
  { files: TESTS, extends: [ts.configs.disableTypeChecked] },
  {
    files: ['src/**/*.ts', 'src/**/*.tsx'],
    extends: [reactHooks.configs.flat.recommended],
    rules: { 'react-hooks/exhaustive-deps': 'error' },
  },
  ORDER.slice(1, -1).map((folder) => forbid(`src/${folder}/**`, after(folder), UPWARD)),
  forbid('src/engine/**', after('engine'), UPWARD, [
    { regex: '^(react|zustand|d3|node:|content:)', message: PURE },
  ]),
  FEATURES.map((feature) =>
    forbid(
      `src/features/${feature}/**`,
      [...after('features'), 'features', ...FEATURES.filter((other) => other !== feature)],
      'Features do not import each other. Share it through widgets/.',
    ),
  ),
  forbid(
    'src/cli/**',
    after('content').slice(0, -1),
    'The command imports only engine, sandbox and content.',
  ),
  {
    files: ['src/engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...'window document location navigator fetch Date performance setTimeout crypto process'
          .split(' ')
          .map((name) => ({ name, message: PURE })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: PURE }],
    },
  },
);
