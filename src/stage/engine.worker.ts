import { expose } from 'comlink';
import { run } from '../engine/run.ts';

type Jobs = typeof import('./long-jobs.ts');

/** The first scene needs only `run`, so the rest is fetched when it is first asked for. */
function later<Given extends unknown[], Result>(pick: (jobs: Jobs) => (...given: Given) => Result) {
  return async (...given: Given) => pick(await import('./long-jobs.ts'))(...given);
}

const engine = {
  ping: () => true,
  run,
  assault: later((jobs) => jobs.assault),
  challenge: later((jobs) => jobs.challenge),
  compare: later((jobs) => jobs.compare),
  coverage: later((jobs) => jobs.coverage),
  queueOf: later((jobs) => jobs.queueOf),
  simulateCrowd: later((jobs) => jobs.simulateCrowd),
  sweep: later((jobs) => jobs.sweep),
  tradeOffs: later((jobs) => jobs.tradeOffs),
};

export type Engine = typeof engine;

expose(engine);
