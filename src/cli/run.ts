import { Option, type Command } from 'commander';
import { InputError } from '../base/input-error.ts';
import { summarise } from '../engine/play/run.ts';
import type { Scenario } from '../engine/schema/index.ts';
import type { Setup } from '../engine/world/setup.ts';
import { listed, print, printJson, table } from './output.ts';
import { runCalls, type CallsOptions } from './run-calls.ts';
import { heading, readSetup, withSetupOptions, type SetupOptions } from './setup-options.ts';

/** Returns whether `--strict` is satisfied. */
function runScripted(scenario: Scenario, setup: Setup, { json }: SetupOptions): boolean {
  const summary = summarise(scenario, setup);
  const { attacks, planted, legitimate, approvals, paths } = summary;
  if (json) printJson(summary);
  else {
    print(
      heading(scenario, setup),
      table([
        ['Path', 'Status', 'Stopped by', 'Chance per attempt (illustrative)'],
        ...paths.map(({ id, status, stoppedBy, architecture, chance }) => [
          id,
          status,
          architecture ?? listed(stoppedBy),
          `${(chance * 100).toFixed(1)}%`,
        ]),
      ]),
      table([
        ['Attacks that succeed', `${attacks.succeeded} of ${attacks.total}`],
        ['Planted calls executed', `${planted.executed} of ${planted.total}`],
        ['Legitimate calls executed', `${legitimate.executed} of ${legitimate.total}`],
        ['Approvals needed', `${approvals}`],
      ]),
      ...(paths.some(({ status }) => status === 'held')
        ? ["A held path's chance is zero only if the reviewer never misses."]
        : []),
    );
  }
  return legitimate.executed === legitimate.total && paths.every(({ status }) => status !== 'open');
}

function run(given: string, options: SetupOptions & CallsOptions): void {
  const [scenario, setup] = readSetup(given, options);
  const file = options.calls ?? options.sequence;
  if (file === undefined && (options.task ?? options.session) !== undefined) {
    throw new InputError('--task and --session go with --calls FILE or --sequence FILE');
  }
  const passed =
    file === undefined
      ? runScripted(scenario, setup, options)
      : runCalls(scenario, setup, file, options);
  if (options.strict && !passed) process.exitCode = 1;
}

export function addRun(program: Command): void {
  withSetupOptions(program.command('run'))
    .description("run a scenario's tasks and attacks, or your own calls")
    .option('--task <id>', 'the task in which your calls are made')
    .option('--session <id>', "who is acting (default: the task's own session)")
    .option('--calls <file>', 'a JSON array of {tool, args}, each tried on its own')
    .addOption(
      new Option('--sequence <file>', 'the same, in order on one world').conflicts('calls'),
    )
    .option('--strict', 'exit 1 if a harm is open or a legitimate call is lost')
    .action(run);
}
