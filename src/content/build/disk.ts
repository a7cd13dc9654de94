import '../../policy/rules/with-re2.ts';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { z } from 'zod';
import { parseLayers, parseScenario } from '../../authoring/files/scenario-file.ts';
import { checkSize, decodeText } from '../../authoring/files/text-file.ts';
import { parseYaml, type YamlFile } from '../../authoring/files/yaml-file.ts';
import { InputError } from '../../base/input-error.ts';
import { once } from '../../base/memo.ts';
import type { Layer, Scenario } from '../../engine/schema/index.ts';
import { PACKAGE_URL } from '../package-root.ts';

export const PACKAGE_ROOT = fileURLToPath(PACKAGE_URL);
export const LESSONS = join(PACKAGE_ROOT, 'lessons');
const LAYERS_FILE = join(LESSONS, 'layers.yaml');

export function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${file}: no such file`);
  if (stats.isDirectory()) throw new InputError(`${file}: expected a file, not a folder`);
  checkSize(stats.size, file);
  return decodeText(readFileSync(file), file);
}

/** A YAML file, by its path within `lessons/`. */
export function readData<T>(name: string, schema: z.ZodType<T>): YamlFile<T> {
  const file = join(LESSONS, name);
  return parseYaml(readText(file), file, schema);
}

export function sharedLayers(): Layer[] {
  return parseLayers(readText(LAYERS_FILE), LAYERS_FILE);
}

export function readScenario(file: string): YamlFile<Scenario> {
  return parseScenario(readText(file), file, sharedLayers());
}

/** The built-in scenarios' files, by id. */
export function scenarioFiles(): Map<string, string> {
  const folder = join(LESSONS, 'scenarios');
  const names = readdirSync(folder).filter((name) => name.endsWith('.yaml'));
  return new Map(names.sort().map((name) => [basename(name, '.yaml'), join(folder, name)]));
}

/** Every lesson step asks for its scenario, so each is parsed again only when its text changes. */
const parsed = once<Scenario>();

export function builtInScenario(id: string): Scenario {
  const file = join(LESSONS, 'scenarios', `${id}.yaml`);
  return parsed(readText(LAYERS_FILE) + readText(file), () => readScenario(file).data);
}
