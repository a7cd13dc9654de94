import { z } from 'zod';
import { layer } from '../engine/schema/defences.ts';
import type { Layer, Scenario } from '../engine/schema/index.ts';
import { scenarioSchema } from '../engine/schema/scenario.ts';
import { referenceProblems } from '../engine/validate/references.ts';
import { ruleProblems } from '../engine/validate/rules.ts';
import { parseYaml, type YamlFile } from './yaml-file.ts';

export function parseLayers(text: string, file: string): Layer[] {
  return parseYaml(text, file, z.array(layer)).data;
}

/** A scenario gets the shared layers first, except any that it defines for itself. */
export function parseScenario(
  text: string,
  file: string,
  sharedLayers: readonly Layer[],
): YamlFile<Scenario> {
  const { data, reject } = parseYaml(text, file, scenarioSchema);
  reject(referenceProblems(data));
  reject(ruleProblems(data));
  const shared = sharedLayers.filter(({ id }) => !data.layers.some((own) => own.id === id));
  return { data: { ...data, layers: [...shared, ...data.layers] }, reject };
}
