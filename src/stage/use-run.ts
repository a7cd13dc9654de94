import { useEffect, useState } from 'react';
import type { Run } from '../engine/run.ts';
import type { Scenario } from '../engine/schema/index.ts';
import { emptySetup, neighbours, type Setup } from '../engine/setup.ts';
import { encodeSetup } from '../state/setup-link.ts';
import { stageRunner } from './runner.ts';

export type StageRun = Run & { setup: Setup };

const RUN_SECONDS = 5;
/** Long enough for the lanes to finish moving. */
const LOOK_AHEAD_MS = 250;
const MOST_KEPT = 40;

const kept = new WeakMap<Scenario, Map<string, StageRun>>();

const keyOf = (scenario: Scenario, setup: Setup) => encodeSetup(setup, emptySetup(scenario));

function runsOf(scenario: Scenario): Map<string, StageRun> {
  const runs = kept.get(scenario) ?? new Map<string, StageRun>();
  kept.set(scenario, runs);
  return runs;
}

async function runFor(scenario: Scenario, setup: Setup): Promise<StageRun> {
  const [runs, key] = [runsOf(scenario), keyOf(scenario, setup)];
  const run = runs.get(key) ?? {
    ...(await stageRunner.ask((engine) => engine.run(scenario, setup), RUN_SECONDS)),
    setup,
  };
  runs.delete(key);
  runs.set(key, run);
  for (const oldest of [...runs.keys()].slice(0, -MOST_KEPT)) runs.delete(oldest);
  return run;
}

/** Takes runs that the engine made at build time, so a scene need not wait for it to download. */
export function primeRuns(scenario: Scenario, runs: readonly StageRun[]): void {
  for (const run of runs) runsOf(scenario).set(keyOf(scenario, run.setup), run);
}

/**
 * The run for a setup or, while that is being worked out, the one before. In quiet moments it runs
 * each neighbouring setup, so that a switch and its result are usually drawn in the same frame.
 */
export function useRun(scenario: Scenario, setup: Setup) {
  const ready = runsOf(scenario).get(keyOf(scenario, setup));
  const [shown, setShown] = useState<StageRun>();
  const [failure, setFailure] = useState<{ setup: Setup; message: string }>();
  if (ready && ready !== shown) setShown(ready);

  useEffect(() => {
    const gone = new AbortController();
    const isWanted = () => !gone.signal.aborted;
    async function work(): Promise<void> {
      try {
        const run = await runFor(scenario, setup);
        if (isWanted()) setShown(run);
      } catch (error) {
        if (isWanted()) setFailure({ setup, message: (error as Error).message });
        return;
      }
      await new Promise((done) => setTimeout(done, LOOK_AHEAD_MS));
      for (const next of neighbours(scenario, setup).slice(0, MOST_KEPT / 2)) {
        // A failure is reported if and when the learner goes there.
        if (isWanted()) await runFor(scenario, next).catch(() => undefined);
      }
    }
    void work();
    return () => gone.abort();
  }, [scenario, setup]);

  const error = !ready && failure?.setup === setup ? failure.message : undefined;
  return { run: error ? undefined : (ready ?? shown), error, pending: !ready && !error };
}
