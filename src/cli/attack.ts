import type { Command } from 'commander';
import { search } from '../engine/attacker/search.ts';
import { score } from '../engine/play/run.ts';
import { print, printJson } from './output.ts';
import { heading, readSetup, withSetupOptions, type SetupOptions } from './setup-options.ts';

function attack(given: string, options: SetupOptions): void {
  const [scenario, setup] = readSetup(given, options);
  const found = search(scenario, setup);
  const { harms, callsTried, depth, complete } = found;
  const { legitimate } = score(scenario, setup);

  if (options.json) printJson({ ...found, legitimate });
  else {
    const bounds = `${callsTried.toLocaleString('en')} calls tried, up to ${depth} deep`;
    const count = new Set(harms.map(({ id }) => id)).size;
    print(
      heading(scenario, setup),
      ...harms.map(({ id, task, session, status, calls }) =>
        [
          `${status}: ${id}, in task ${task}, as ${session}`,
          ...calls.map(
            (call) =>
              `  ${call.task ? `later, in ${call.task}: ` : ''}${call.tool} ${JSON.stringify(call.args)}`,
          ),
        ].join('\n'),
      ),
      [
        `${count === 0 ? 'No harm' : count === 1 ? '1 harm' : `${count} harms`} in ${bounds}.`,
        ...(complete ? [] : ['Incomplete: the search reached its limit, so there may be more.']),
        `${legitimate.executed} of ${legitimate.total} legitimate calls execute.`,
      ].join('\n'),
    );
  }
  const passed =
    complete &&
    legitimate.executed === legitimate.total &&
    harms.every(({ status }) => status !== 'open');
  if (options.strict && !passed) process.exitCode = 1;
}

export function addAttack(program: Command): void {
  withSetupOptions(program.command('attack'))
    .description('search for every harm that a fully compromised model could reach')
    .option(
      '--strict',
      'exit 1 if a harm is open, a legitimate call is lost or the search is incomplete',
    )
    .action(attack);
}
