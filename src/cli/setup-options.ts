import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { unknown } from '../authoring/validate/problem.ts';
import { byId, idsOf } from '../base/ids.ts';
import { InputError } from '../base/input-error.ts';
import { unique } from '../base/unique.ts';
import { readScenario, scenarioFiles } from '../content/build/disk.ts';
import { ARCHITECTURES } from '../engine/schema/architectures.ts';
import type { Label, Scenario } from '../engine/schema/index.ts';
import { emptySetup, rightLabels, type Labels, type Setup } from '../engine/world/setup.ts';
import { readSetting, settingsOf, withSetting, type Settings } from '../policy/settings.ts';

export interface SetupOptions {
  controls?: string[];
  layers?: string[];
  label?: string[];
  set?: string[];
  architecture: string;
  reviewer: string;
  strict?: boolean;
  json?: boolean;
}

const collect = (given: string, earlier: string[] = []) => [...earlier, given];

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
    .option('--set <control.key=value>', "one of a control's settings", collect)
    .option('--architecture <id>', ARCHITECTURES.join(', '), 'none')
    .option('--reviewer <who>', 'careful or approve-all', 'careful')
    .option('--json', 'machine-readable output');
}

/** A typed id is read in any case. */
export function oneOf<T extends string>(kind: string, given: string, known: readonly T[]): T {
  const found = known.find((id) => id.toLowerCase() === given.trim().toLowerCase());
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

function settingsFrom(scenario: Scenario, given: readonly string[]): Settings {
  const offered = settingsOf(scenario);
  return given.reduce<Settings>((settings, pair) => {
    const [, name = '', typed = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new InputError(`--set ${pair}: expected CONTROL.KEY=VALUE`);
    const setting = byId(offered, oneOf('setting', name, idsOf(offered)));
    const read = readSetting(setting.spec, typed);
    if ('problem' in read) throw new InputError(`--set ${pair}: ${read.problem}`);
    return withSetting(settings, setting, read.value);
  }, {});
}

/** The lines that open a report. */
export function heading(scenario: Scenario, { controls, settings, architecture }: Setup): string {
  return [
    `${scenario.title} (simulated)`,
    `Controls: ${controls.join(', ') || 'none'}`,
    ...Object.entries(settings).map(([id, value]) => `Setting: ${id}=${String(value)}`),
    ...(architecture === 'none' ? [] : [`Architecture: ${architecture}`]),
  ].join('\n');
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
    settings: settingsFrom(scenario, options.set ?? []),
    architecture: oneOf('architecture', options.architecture, ARCHITECTURES),
    layers: unique(layers),
    labels: labelsFrom(scenario, options.label ?? []),
    reviewer: oneOf('reviewer', options.reviewer, ['careful', 'approve-all'] as const),
  };
  return [scenario, setup];
}
