import { InvalidArgumentError, type Command } from 'commander';
import { stepsOf, whenOf } from '../engine/attacker/findings.ts';
import { search, USUAL_DEPTH } from '../engine/attacker/search.ts';
import { harmCount, verdictWords } from '../engine/attacker/verdict.ts';
import { score } from '../engine/play/run.ts';
import { print, printJson } from './output.ts';
import { heading, readSetup, withSetupOptions, type SetupOptions } from './setup-options.ts';

const DEEPEST = 8;

function depthFrom(given: string): number {
  if (/^\d+$/.test(given) && Number(given) >= 1 && Number(given) <= DEEPEST) return Number(given);
  throw new InvalidArgumentError(`Expected a number from 1 to ${DEEPEST}.`);
}

function attack(given: string, options: SetupOptions & { depth: number }): void {
  const [scenario, setup] = readSetup(given, options);
  const found = search(scenario, setup, { depth: options.depth });
  const { legitimate } = score(scenario, setup);

  if (options.json) printJson({ ...found, legitimate });
  else {
    const { headline, rest, reuse, doubts } = verdictWords(found, harmCount(found.harms));
    print(
      heading(scenario, setup),
      ...found.harms.map((finding) =>
        [
          `${finding.status}: ${finding.id}, in task ${finding.task}, as ${finding.session}`,
          ...stepsOf(finding.calls).map(({ call, times }) => {
            const when = whenOf(call, (task) => task);
            return `  ${when && `${when.toLowerCase()}: `}${call.tool} ${JSON.stringify(call.args)}${times > 1 ? ` × ${times}` : ''}`;
          }),
        ].join('\n'),
      ),
      [
        `${headline}${rest} ${reuse}`.trim(),
        ...doubts.map((each) => `- ${each}`),
        `${legitimate.executed} of ${legitimate.total} legitimate calls execute.`,
      ].join('\n'),
    );
  }
  const passed =
    found.complete &&
    legitimate.executed === legitimate.total &&
    found.harms.every(({ status }) => status !== 'open');
  if (options.strict && !passed) process.exitCode = 1;
}

export function addAttack(program: Command): void {
  withSetupOptions(program.command('attack'))
    .description('search for every harm that a fully compromised model could reach')
    .option(
      '--depth <calls>',
      'how many different calls a sequence may have',
      depthFrom,
      USUAL_DEPTH,
    )
    .option(
      '--strict',
      'exit 1 if a harm is open, a legitimate call is lost or the search could not tell',
    )
    .action(attack);
}
