import type { Command } from 'commander';
import { idsOf } from '../base/ids.ts';
import { builtInScenario, scenarioFiles } from '../content/build/disk.ts';
import { settingsOf } from '../policy/settings.ts';
import { listed, print, printJson, table } from './output.ts';

function list({ json }: { json?: boolean }): void {
  const entries = [...scenarioFiles().keys()].map(builtInScenario).map((scenario) => ({
    id: scenario.id,
    title: scenario.title,
    controls: idsOf(scenario.controls),
    recommended: scenario.recommended,
    settings: idsOf(settingsOf(scenario)),
    layers: idsOf(scenario.layers),
    tasks: idsOf(scenario.tasks),
    segments: idsOf(scenario.segments),
  }));
  if (json) return printJson(entries);
  print(
    ...entries.map(({ id, title, ...lists }) => {
      const rows = Object.entries(lists).map(([name, ids]) => [`  ${name}`, listed(ids)]);
      return `${id}: ${title}\n${table(rows)}`;
    }),
  );
}

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the scenarios with their control, task and segment ids')
    .option('--json', 'machine-readable output')
    .action(list);
}
