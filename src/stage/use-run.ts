import { useEffect, useMemo } from 'react';
import type { Run } from '../engine/play/run.ts';
import type { Scenario } from '../engine/schema/index.ts';
import { neighbours, type Setup } from '../engine/world/setup.ts';
import { ask, remember } from '../jobs/ask.ts';
import { JOBS } from '../jobs/table.ts';
import { useJob } from '../jobs/use-job.ts';

export type StageRun = Run & { setup: Setup };

/** Long enough for the lanes to finish moving. */
const LOOK_AHEAD_MS = 250;

/** Takes runs that the engine made at build time, so a scene need not wait for it to download. */
export function primeRuns(scenario: Scenario, runs: readonly StageRun[]): void {
  for (const run of runs) remember('run', [scenario, run.setup], run);
}

async function lookAhead(scenario: Scenario, setup: Setup, left: AbortSignal): Promise<void> {
  await new Promise((done) => setTimeout(done, LOOK_AHEAD_MS));
  for (const next of neighbours(scenario, setup).slice(0, JOBS.run.kept / 2)) {
    // A failure is reported if and when the learner goes there.
    if (!left.aborted) await ask('run', [scenario, next]).catch(() => undefined);
  }
}

/**
 * The run for a setup or, while that is being worked out, the one before. In quiet moments it runs
 * each neighbouring setup, so that a switch and its result are usually drawn in the same frame.
 */
export function useRun(scenario: Scenario, setup: Setup) {
  const { value, given, error, pending } = useJob('run', [scenario, setup]);
  const run = useMemo(() => value && given && { ...value, setup: given[1] }, [value, given]);
  useEffect(() => {
    if (!given || pending) return;
    const left = new AbortController();
    void lookAhead(...given, left.signal);
    return () => left.abort();
  }, [given, pending]);
  return { run, error, pending };
}
