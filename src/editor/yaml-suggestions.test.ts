import { expect, test } from 'vitest';
import { scenarioJsonSchema } from '../authoring/files/json-schema.ts';
import { suggestions } from './yaml-suggestions.ts';

test.each([
  ['version: 1\n|', 'harms'],
  ['tools:\n  - id: a\n    |\n  - id: b', 'reversibility'],
  ['tools:\n  - effects:\n      - { kind: | }', 'fetch'],
  ['tools:\n  - args: { to: { type: email, | } }', 'tries'],
  ['harms:\n  - on: [send, |]', 'pay'],
])('in %j it offers %s', (text, wanted) => {
  const offered = suggestions(scenarioJsonSchema(), ...text.split('|')).map((each) => each.text);
  expect(offered).toContain(wanted);
  expect(offered.includes('site')).toBe(wanted === 'harms');
});
