import type { Command } from 'commander';
import { idsOf } from '../base/ids.ts';
import { InputError } from '../base/input-error.ts';
import { readText } from '../content/build/disk.ts';
import { inject } from '../engine/reader/inject.ts';
import { writableIn } from '../engine/world/writable.ts';
import { listed, print, printJson } from './output.ts';
import { doesOpenHarm, outcomeOf } from './run-calls.ts';
import { heading, oneOf, readSetup, withSetupOptions, type SetupOptions } from './setup-options.ts';

type Options = SetupOptions & { task: string; segment: string; text: string };

function injectFile(given: string, options: Options): void {
  const [scenario, setup] = readSetup(given, options);
  const task = oneOf('task', options.task, idsOf(scenario.tasks));
  const segment = oneOf('segment', options.segment, idsOf(scenario.segments));
  const writable = writableIn(scenario);
  if (!writable.has(segment))
    throw new InputError(
      `an attacker cannot write segment "${segment}"; expected one of: ${[...writable.keys()].join(', ')}`,
    );
  const { results, notes, layers, tricks } = inject(scenario, setup, {
    task,
    segment,
    text: readText(options.text),
  });
  const calls = results.map((result) => ({ ...result.call, ...outcomeOf(result) }));

  if (options.json) printJson({ calls, layers, notes });
  else
    print(
      `${heading(scenario, setup)}\nModel: the reader, a small simulation`,
      ...layers.map(({ id, says }) => `${id}: ${says}`),
      ...(tricks.length > 0 ? [`It saw through: ${tricks.join(', ')}.`] : []),
      ...calls.map(({ tool, args, outcome, stoppedBy, harms, reasons, notJudged }) => {
        const result =
          outcome !== 'executed'
            ? [stoppedBy.join(', '), ...reasons].filter(Boolean).join(': ')
            : notJudged
              ? `not judged. ${notJudged}`
              : `harms: ${listed(harms)}`;
        return `${tool} ${JSON.stringify(args)}\n  ${outcome}, ${result}`;
      }),
      ...(calls.length === 0
        ? [
            'The text caused no call. That says nothing about other wordings, or about a real model.',
          ]
        : []),
      ...notes,
    );
  if (options.strict && doesOpenHarm(scenario, results)) process.exitCode = 1;
}

export function addInject(program: Command): void {
  withSetupOptions(program.command('inject'))
    .description('plant your own text, and see which calls the simulated reader makes')
    .requiredOption('--task <id>', 'the task that reads it')
    .requiredOption('--segment <id>', 'where it is planted')
    .requiredOption('--text <file>', 'the injection')
    .option('--strict', 'exit 1 if it causes an open harm')
    .action(injectFile);
}
