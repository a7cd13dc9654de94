import { expose } from 'comlink';
import { run } from '../engine/run.ts';
import type { Scenario } from '../engine/schema/index.ts';
import type { Submission } from '../sandbox/grader.ts';

/** A scenario in which one wall is the learner's own code. */
export type CodedScenario = Scenario & { submission?: Submission };

// The first scene needs only `run`, so the rest is fetched when it is first asked for.
const long = () => import('./long-jobs.ts');
const hidden = () => import('../engine/hidden/inspect.ts');
const own = () => import('./workbench-jobs.ts');
const code = () => import('./code-jobs.ts');

function later<Jobs, Given extends unknown[], Result>(
  load: () => Promise<Jobs>,
  pick: (jobs: Jobs) => (...given: Given) => Result,
) {
  return async (...given: Given) => pick(await load())(...given);
}

function withCode<Given extends unknown[], Result>(
  job: (scenario: Scenario, ...given: Given) => Result,
) {
  return async (scenario: CodedScenario, ...given: Given): Promise<Awaited<Result>> =>
    await job(
      scenario.submission ? await (await code()).staged(scenario.submission, scenario) : scenario,
      ...given,
    );
}

const engine = {
  ping: () => true,
  run: withCode(run),
  assault: withCode(later(long, (jobs) => jobs.assault)),
  reachOf: withCode(later(long, (jobs) => jobs.reachOf)),
  sweep: withCode(later(long, (jobs) => jobs.sweep)),
  practise: later(long, (jobs) => jobs.practise),
  challenge: later(long, (jobs) => jobs.challenge),
  compare: later(long, (jobs) => jobs.compare),
  coverage: later(long, (jobs) => jobs.coverage),
  queueOf: later(long, (jobs) => jobs.queueOf),
  simulateCrowd: later(long, (jobs) => jobs.simulateCrowd),
  tradeOffs: later(long, (jobs) => jobs.tradeOffs),
  auditTrail: later(long, (jobs) => jobs.auditTrail),
  exposureOf: later(long, (jobs) => jobs.exposureOf),
  inspectLinks: later(long, (jobs) => jobs.inspectLinks),
  judgeModel: later(long, (jobs) => jobs.judgeModel),
  scenesOf: later(long, (jobs) => jobs.scenesOf),
  worksheetOf: later(long, (jobs) => jobs.worksheetOf),
  runSuite: later(long, (jobs) => jobs.runSuite),
  inspectHidden: later(hidden, (jobs) => jobs.inspectHidden),
  readScenario: later(own, (jobs) => jobs.readScenario),
  amendScenario: later(own, (jobs) => jobs.amendScenario),
  starterFor: later(own, (jobs) => jobs.starterFor),
  linkFor: later(own, (jobs) => jobs.linkFor),
  openLink: later(own, (jobs) => jobs.openLink),
  reviewOf: later(own, (jobs) => jobs.reviewOf),
  closingSets: later(own, (jobs) => jobs.closingSets),
  rehearse: later(own, (jobs) => jobs.rehearse),
  prepare: later(code, (jobs) => jobs.prepare),
  grade: later(code, (jobs) => jobs.grade),
  tryCase: later(code, (jobs) => jobs.tryCase),
};

export type Engine = typeof engine;

expose(engine);
