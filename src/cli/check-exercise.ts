import { unknown } from '../authoring/validate/problem.ts';
import { InputError } from '../base/input-error.ts';
import { own } from '../base/own.ts';
import { readCode, readExercise, stageOf } from '../content/build/exercise-files.ts';
import { reportOf, submissionOf } from './grade.ts';

/** Proves that right answers pass, the starter does not, and each wrong one fails as it says. */
export async function checkExercise(id: string): Promise<void> {
  const { casesOf, grade, failsRule } = await import('../sandbox/grader.ts');
  const { data, reject } = readExercise(id);
  const cases = await casesOf(id);
  const stage = stageOf(id);
  const rules = Object.keys(cases.rules);
  const submitted = (name: string) => submissionOf(id, readCode(id, name));
  const fail = (message: string) => {
    throw new InputError(`exercise ${id}: ${message}`);
  };

  for (const { title, args } of cases.examples) {
    if (!cases.input.safeParse(args).success) fail(`example "${title}" does not fit "input"`);
  }
  if (data.bug && !own(data.wrong, data.bug.wrong)) {
    reject([
      {
        path: ['bug', 'wrong'],
        message: unknown('wrong answer', data.bug.wrong, Object.keys(data.wrong)),
      },
    ]);
  }
  for (const name of ['solution', 'alternative']) {
    const result = await grade(submitted(name), { stage });
    if (!result.passed)
      fail(`${name}.ts does not pass\n${reportOf(result, cases.names).join('\n')}`);
  }
  const starter = await grade(submitted('starter'));
  if (starter.passed || starter.fault) fail('starter.ts must run, and must not pass');

  for (const [name, rule] of Object.entries(data.wrong)) {
    const path = ['wrong', name];
    if (!rules.includes(rule)) reject([{ path, message: unknown('rule', rule, rules) }]);
    if (!(await failsRule(submitted(`wrong-${name}`), rule))) {
      reject([
        { path, message: `expected wrong-${name}.ts to run and give a wrong answer to "${rule}"` },
      ]);
    }
  }
}
