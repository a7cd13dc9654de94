import type { Scenario } from '../engine/schema/index.ts';
import type { Submission } from '../sandbox/grader.ts';

/** A scenario in which one wall is the learner's own code. */
export type CodedScenario = Scenario & { submission?: Submission };

const isScenario = (given: unknown): given is CodedScenario =>
  typeof given === 'object' && given !== null && 'harms' in given && 'tools' in given;

let last: { key: string; scenario: Promise<Scenario> } | undefined;

async function withCode(scenario: Scenario, submission: Submission): Promise<Scenario> {
  const { staged } = await import('../sandbox/grader.ts');
  const key = JSON.stringify([submission, scenario.id]);
  if (last?.key !== key) last = { key, scenario: staged(submission, scenario) };
  return last.scenario;
}

/** A job's argument, with whatever a scenario needs in order to run fetched and put in place. */
export async function prepared(given: unknown): Promise<unknown> {
  if (!isScenario(given)) return given;
  return given.submission ? withCode(given, given.submission) : given;
}
