import { join } from 'node:path';
import { expect, test } from 'vitest';
import { failedProofs } from '../engine/validate/proofs.ts';
import { PACKAGE_ROOT, readText } from './disk.ts';
import { scenarioJsonSchema } from './json-schema.ts';
import { parseScenario } from './scenario-file.ts';

test("the manual's example scenario passes check", () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readText(join(PACKAGE_ROOT, 'docs/scenarios.md')));
  const { data } = parseScenario(example, 'example.yaml', []);
  expect([data.attacks.length, failedProofs(data)]).toEqual([1, []]);
});

test('the published JSON Schema is the one that `injection-lab schema` prints', () => {
  expect(JSON.parse(readText('lessons/scenario.schema.json'))).toEqual(scenarioJsonSchema());
});
