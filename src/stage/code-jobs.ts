import type { Scenario } from '../engine/schema/index.ts';
import * as grader from '../sandbox/grader.ts';
import type { TypedCase } from '../sandbox/own-cases.ts';

/** Tells the page each time learner code is entered and left, so that it can end a stuck call. */
function watchedBy(port: MessagePort, submission: grader.Submission): grader.Submission {
  function watch<T>(work: () => T): T {
    port.postMessage(true);
    try {
      return work();
    } finally {
      port.postMessage(false);
    }
  }
  return { ...submission, watch };
}

export function grade(port: MessagePort, submission: grader.Submission, extras: grader.Extras) {
  return grader.grade(watchedBy(port, submission), extras);
}

export function tryCase(port: MessagePort, submission: grader.Submission, typed: TypedCase) {
  return grader.tryCase(watchedBy(port, submission), typed);
}

/** Fetches and starts everything that the first run will need. */
export async function prepare(exercise: string): Promise<void> {
  await grader.tryCase({ exercise, code: '' }, { args: [], expected: '' });
}

let last: { key: string; scenario: Promise<Scenario> } | undefined;

export function staged(submission: grader.Submission, scenario: Scenario): Promise<Scenario> {
  const key = JSON.stringify([submission, scenario.id]);
  if (last?.key !== key) last = { key, scenario: grader.staged(submission, scenario) };
  return last.scenario;
}
