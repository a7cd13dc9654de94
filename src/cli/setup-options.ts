import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { readScenario, scenarioFiles } from '../content/disk.ts';
import { InputError } from '../content/input-error.ts';
import { idsOf, unique } from '../engine/lookup.ts';
import type { Label, Scenario } from '../engine/schema/index.ts';
import { emptySetup, rightLabels, type Labels, type Setup } from '../engine/setup.ts';
import { unknown } from '../engine/validate/problem.ts';

export interface SetupOptions {
  controls?: string[];
  layers?: string[];
  label?: string[];
  reviewer: string;
  strict?: boolean;
  json?: boolean;
}

const gather = (given: string, earlier: string[] = []) => [
  ...earlier,
  ...given.split(',').filter((part) => part.trim()),
];

export function withSetupOptions(command: Command): Command {
  return command
    .argument('<scenario>', 'a built-in id or a YAML file')
    .option('--controls <ids>', 'comma-separated, or "recommended" (default: none)', gather)
    .option('--layers <ids>', 'comma-separated prompt layers', gather)
    .option(
      '--label <segment=label>',
      'trusted, untrusted or none (default: the right one)',
      gather,
    )
    .option('--reviewer <who>', 'careful or approve-all', 'careful')
    .option('--json', 'machine-readable output');
}

/** Ids are lower-case, so a typed one is read in any case. */
export function oneOf<T extends string>(kind: string, given: string, known: readonly T[]): T {
  const found = known.find((id) => id === given.trim().toLowerCase());
  if (!found) throw new InputError(unknown(kind, given, known));
  return found;
}

export function scenarioFile(given: string): string {
  const builtIn = scenarioFiles();
  const file = builtIn.get(given.toLowerCase());
  if (file) return file;
  if (existsSync(given) || /[./\\]/.test(given)) return given;
  throw new InputError(`${unknown('scenario', given, [...builtIn.keys()])}, or a file`);
}

function labelsFrom(scenario: Scenario, given: readonly string[]): Labels {
  const labels = new Map<string, Label>(Object.entries(rightLabels(scenario)));
  for (const pair of given) {
    const [name = '', word, extra] = pair.split('=');
    if (word === undefined || extra !== undefined) {
      throw new InputError(`--label ${pair}: expected SEGMENT=trusted, untrusted or none`);
    }
    const segment = oneOf('segment', name, idsOf(scenario.segments));
    const label = oneOf('label', word, ['trusted', 'untrusted', 'none'] as const);
    if (label === 'none') labels.delete(segment);
    else labels.set(segment, label);
  }
  return Object.fromEntries(labels);
}

export function readSetup(given: string, options: SetupOptions): [Scenario, Setup] {
  const scenario = readScenario(scenarioFile(given)).data;
  const controls = (options.controls ?? [])
    .map((id) => oneOf('control', id, [...idsOf(scenario.controls), 'recommended', 'none']))
    .flatMap((id) => (id === 'recommended' ? scenario.recommended : id === 'none' ? [] : [id]));
  const layers = (options.layers ?? []).map((id) => oneOf('layer', id, idsOf(scenario.layers)));
  const setup = {
    ...emptySetup(scenario),
    controls: unique(controls),
    layers: unique(layers),
    labels: labelsFrom(scenario, options.label ?? []),
    reviewer: oneOf('reviewer', options.reviewer, ['careful', 'approve-all'] as const),
  };
  return [scenario, setup];
}
