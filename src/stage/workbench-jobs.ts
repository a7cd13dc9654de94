import './no-eval.ts';
import { LINK, pack, unpack } from '../content/packed.ts';
import { parseScenario } from '../content/scenario-file.ts';
import { starterFor } from '../content/starter.ts';
import { checkSize } from '../content/text-file.ts';
import { amendYaml } from '../content/yaml-writing.ts';
import type { Attack, Layer, Scenario } from '../engine/schema/index.ts';
import { attackInFile } from '../engine/review/found-paths.ts';
import { reviewOf } from '../engine/review/review.ts';

export { closingSets } from '../engine/review/closing-sets.ts';
export { reviewOf, starterFor };

export function readScenario(text: string, file: string, layers: readonly Layer[]): Scenario {
  checkSize(new Blob([text]).size, file);
  return parseScenario(text, file, layers).data;
}

/** Throws, and so changes nothing, if the result would not be valid. */
export function amendScenario(
  text: string,
  before: object,
  after: object,
  file: string,
  layers: readonly Layer[],
) {
  const yaml = amendYaml(text, before, after);
  return { yaml, scenario: readScenario(yaml, file, layers) };
}

export function linkFor(text: string, more: readonly Attack[]): Promise<string> {
  return pack(more.length > 0 ? amendYaml(text, {}, { attacks: more.map(attackInFile) }) : text);
}

export async function openLink(name: string, layers: readonly Layer[]): Promise<Scenario> {
  return readScenario(await unpack(name), LINK, layers);
}

/** Cold code runs several times slower, so a worker practises on a small list while the user finds theirs. */
export function rehearse(list: string, andAttack: boolean): void {
  const scenario = readScenario(starterFor(list, ''), '', []);
  if (andAttack) reviewOf(scenario);
}
