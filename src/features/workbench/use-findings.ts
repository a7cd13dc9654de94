import { useMemo } from 'react';
import type { Exposure } from '../../engine/exposure.ts';
import type { Closings } from '../../engine/review/closing-sets.ts';
import type { Review } from '../../engine/review/review.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { labelledSetup } from '../../engine/setup.ts';
import { panelRunner, viewRunner, type Runner } from '../../stage/runner.ts';
import { useLongJob, type LongJob } from '../../stage/use-long-job.ts';
import type { Bench } from './use-bench.ts';

type Work<T> = (scenario: Scenario) => LongJob<T>;

/** Runs again only when the scenario differs. The result says which scenario it is `of`. */
function useJobOn<T>(runner: Runner, work: Work<T>, scenario?: Scenario) {
  const json = useMemo(() => scenario && JSON.stringify(scenario), [scenario]);
  const job = useMemo((): LongJob<T & { of: Scenario }> | undefined => {
    if (!json) return undefined;
    const of = JSON.parse(json) as Scenario;
    return async (engine, report) => ({ ...(await work(of)(engine, report)), of });
  }, [work, json]);
  return useLongJob(runner, job);
}

const reviewing: Work<Review> = (of) => (engine, report) => engine.reviewOf(of, report);
const closing: Work<Closings> = (of) => (engine, report) => engine.closingSets(of, report);
const exposing: Work<Exposure> = (of) => (engine) =>
  engine.exposureOf(of, labelledSetup(of, of.recommended));

/** The attacker's findings come first. If `deep`, the slower jobs follow them. */
export function useFindings(scenario: Scenario | undefined, deep: boolean) {
  const review = useJobOn(viewRunner, reviewing, scenario);
  const system =
    scenario && deep && review.value ? { ...scenario, attacks: [], accepted: [] } : undefined;
  return {
    review,
    exposure: useJobOn(viewRunner, exposing, system),
    closings: useJobOn(panelRunner, closing, system && { ...system, recommended: [] }),
  };
}

export type Findings = ReturnType<typeof useFindings>;

export interface ViewProps {
  bench: Bench;
  scenario: Scenario;
  findings: Findings;
}
