import { z } from 'zod';
import type { Layer, Scenario } from '../../engine/schema/index.ts';
import { layer } from '../../engine/schema/layers.ts';
import { scenarioSchema } from '../../engine/schema/scenario.ts';
import { referenceProblems } from '../validate/references.ts';
import { ruleProblems } from '../validate/rules.ts';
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
  const shared = sharedLayers.filter(({ id }) => !data.layers.some((own) => own.id === id));
  const scenario = { ...data, layers: [...shared, ...data.layers] };
  // A path into `layers` must count from the file's own, so the shared ones go last here.
  reject(referenceProblems({ ...data, layers: [...data.layers, ...shared] }));
  reject(ruleProblems(data));
  return { data: scenario, reject };
}
