import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scenarioJsonSchema } from '../../../authoring/files/json-schema.ts';
import { parseScenario } from '../../../authoring/files/scenario-file.ts';
import { failedProofs } from '../../../authoring/validate/proofs.ts';
import { PACKAGE_ROOT, readText } from '../disk.ts';

test("the manual's example scenario passes check", () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readText(join(PACKAGE_ROOT, 'docs/scenarios.md')));
  const { data } = parseScenario(example, 'example.yaml', []);
  expect([data.attacks.length, failedProofs(data)]).toEqual([1, []]);
});

test('the published JSON Schema is the one that `injection-lab schema` prints', () => {
  expect(JSON.parse(readText('lessons/scenario.schema.json'))).toEqual(scenarioJsonSchema());
});
