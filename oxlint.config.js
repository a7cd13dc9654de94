import { readdirSync } from 'node:fs';
import { defineConfig } from 'oxlint';

const errors = (names, plugin = '') =>
  Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [plugin + name, 'error']),
  );

/** Beyond the correctness category, for all code. */
const GENERAL = errors(`
  eqeqeq no-array-constructor no-case-declarations no-empty no-fallthrough no-prototype-builtins
  no-regex-spaces no-undef no-unexpected-multiline no-useless-constructor no-var prefer-const
  prefer-rest-params prefer-spread react/rules-of-hooks react/unsupported-syntax`);

/** For typed code, which tests are not. */
const STRICT = errors(
  `
  ban-ts-comment no-deprecated no-dynamic-delete no-empty-object-type no-explicit-any
  no-extraneous-class no-generated-empty-object-type no-invalid-void-type no-misused-promises
  no-namespace no-non-null-assertion no-require-imports no-unnecessary-boolean-literal-compare
  no-unnecessary-condition no-unnecessary-template-expression no-unnecessary-type-arguments
  no-unnecessary-type-assertion no-unnecessary-type-constraint no-unnecessary-type-conversion
  no-unnecessary-type-parameters no-unsafe-argument no-unsafe-assignment no-unsafe-call
  no-unsafe-class-instance-assignment no-unsafe-function-type no-unsafe-member-access
  no-unsafe-return only-throw-error prefer-promise-reject-errors prefer-reduce-type-parameter
  require-await restrict-plus-operands unified-signatures use-unknown-in-catch-callback-variable`,
  'typescript/',
);

/** A folder of src/ may import only those before it. */
const ORDER = `base policy engine teaching authoring sandbox content jobs state ui charts editor
  stage widgets features app cli`.split(/\s+/);
const PURE_FOLDERS = ORDER.slice(0, ORDER.indexOf('sandbox'));
const FEATURES = readdirSync('src/features');
const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const after = (folder) => ORDER.slice(ORDER.indexOf(folder) + 1);

function forbid(files, folders, message, packages = []) {
  const regex = `^(\\.\\./)+(${folders.join('|')})/`;
  return {
    files: [files],
    excludeFiles: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }, ...packages] }],
    },
  };
}

const UPWARD = 'Imports point up the list in docs/architecture.md.';
const PURE = 'This folder has no DOM, React, clock or global randomness.';
const IMPURE = { regex: '^(react|zustand|d3|node:|content:)', message: PURE };

export default defineConfig({
  plugins: ['typescript', 'react', 'oxc', 'import'],
  options: { typeAware: true },
  env: { builtin: true, browser: true, node: true },
  categories: { correctness: 'error' },
  // Lists of ids are sorted as text on purpose.
  rules: {
    ...GENERAL,
    // It does not know Vite's `?worker` imports, and the type checker covers the rest.
    'import/default': 'off',
    'import/no-cycle': ['error', { ignoreTypes: false }],
    'typescript/require-array-sort-compare': 'off',
    'no-unused-vars': [
      'error',
      { ignoreRestSiblings: true, argsIgnorePattern: '^_', varsIgnorePattern: '^_' },
    ],
  },
  overrides: [
    { files: ['**/*.ts', '**/*.tsx'], excludeFiles: TESTS, rules: STRICT },
    { files: TESTS, rules: { 'typescript/no-misused-spread': 'off' } },
    // A starter or a wrong answer keeps the whole signature, whatever it goes on to use.
    {
      files: ['lessons/exercises/*/{starter,wrong-*}.ts'],
      rules: { 'no-unused-vars': ['error', { args: 'none' }] },
    },
    ...ORDER.slice(0, -1).map((folder) =>
      forbid(
        `src/${folder}/**`,
        after(folder),
        UPWARD,
        PURE_FOLDERS.includes(folder) ? [IMPURE] : [],
      ),
    ),
    ...FEATURES.map((feature) =>
      forbid(
        `src/features/${feature}/**`,
        [...after('features'), 'features', ...FEATURES.filter((other) => other !== feature)],
        'Features do not import each other. Share it through widgets/.',
      ),
    ),
    forbid(
      'src/cli/**',
      after('content').slice(0, -1),
      'The command imports nothing below content/.',
    ),
    {
      files: PURE_FOLDERS.map((folder) => `src/${folder}/**`),
      excludeFiles: TESTS,
      rules: {
        'no-restricted-globals': [
          'error',
          ...'window document location navigator fetch Date performance setTimeout crypto process'
            .split(' ')
            .map((name) => ({ name, message: PURE })),
        ],
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random', message: PURE },
        ],
      },
    },
  ],
});
