import { createContext, Script } from 'node:vm';
import { InvalidArgumentError, type Command } from 'commander';
import { readText } from '../content/build/disk.ts';
import { exerciseIds, guestZod, readExercise, stageOf } from '../content/build/exercise-files.ts';
import { harmCount, verdictText } from '../engine/attacker/verdict.ts';
import { asJson as json } from '../sandbox/as-json.ts';
import type { Grade, Submission } from '../sandbox/grader.ts';
import { print, printJson, table } from './output.ts';
import { oneOf } from './setup-options.ts';

const STUCK_MS = 1_200;
const frame = createContext({ work: undefined });
const runWork = new Script('work()');

/** Node can end a script that overruns, even in the middle of WebAssembly. */
function watch<T>(work: () => T): T {
  frame.work = work;
  return runWork.runInContext(frame, { timeout: STUCK_MS }) as T;
}

export function submissionOf(exercise: string, code: string): Submission {
  return { exercise, code, zod: readExercise(exercise).data.zod ? guestZod() : undefined };
}

export function reportOf(
  { passed, fault, examples, rules, hostile, legitimate, attack }: Grade,
  names: readonly string[],
): string[] {
  const failures = rules.flatMap(({ title, why, smallest }) =>
    smallest
      ? [
          `Failed: ${title}\n${table([
            ...smallest.args.map((value, index) => [`  ${names[index] ?? ''}`, json(value)]),
            ['  expected', json(smallest.expected)],
            ['  actual', smallest.fault?.message ?? json(smallest.actual)],
            ...(smallest.objection ? [['  because', smallest.objection]] : []),
          ])}\n  ${why}`,
        ]
      : [],
  );
  const found = (attack?.open ?? []).map(
    ({ id, calls }) => `The attacker reaches ${id}: ${json(calls)}`,
  );
  const scores = table([
    ['Hostile cases stopped', `${hostile.passed} of ${hostile.total}`],
    ['Legitimate cases kept', `${legitimate.passed} of ${legitimate.total}`],
    ['Examples passed', `${examples.filter((trial) => trial.passed).length} of ${examples.length}`],
    ...(attack
      ? [
          ['On the stage', verdictText(attack, harmCount(attack.open), 'open harm')],
          [
            'Legitimate calls on the stage',
            `${attack.legitimate.executed} of ${attack.legitimate.total}`,
          ],
        ]
      : []),
  ]);
  return [
    ...(fault ? [`${fault.line ? `Line ${fault.line}: ` : ''}${fault.message}`] : []),
    ...failures,
    ...found,
    ...(attack?.lost ?? []).map(({ tool, args }) => `It blocks honest work: ${tool} ${json(args)}`),
    ...(fault?.fatal ? [] : [scores]),
    passed ? 'Passed.' : 'Not passed.',
  ];
}

async function gradeFile(
  given: string,
  file: string,
  { json, seed }: { json?: boolean; seed?: number },
) {
  const exercise = oneOf('exercise', given, exerciseIds());
  const submission = { ...submissionOf(exercise, readText(file)), watch };
  // Loaded here, so that no other command pays for the interpreter.
  const { grade, casesOf } = await import('../sandbox/grader.ts');
  const result = await grade(submission, { stage: stageOf(exercise), seed });
  if (json) printJson({ ...result, own: undefined });
  else print(...reportOf(result, (await casesOf(exercise)).names));
  if (!result.passed) process.exitCode = 1;
}

function wholeNumber(given: string): number {
  if (/^\d{1,9}$/.test(given)) return Number(given);
  throw new InvalidArgumentError('Expected a whole number of up to nine digits.');
}

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description('grade a solution to an exercise; exit 0 if it passes and 1 if not')
    .argument('<exercise>')
    .argument('<file>', 'TypeScript or JavaScript')
    .option('--seed <number>', 'generate other cases than the usual ones', wholeNumber)
    .option('--json', 'machine-readable output')
    .action(gradeFile);
}
