import type { Scenario } from '../../engine/schema/index.ts';
import { labelledSetup } from '../../engine/world/setup.ts';
import { useJob } from '../../jobs/use-job.ts';
import type { Bench } from './use-bench.ts';

/** The attacker's findings come first. If `deep`, the slower jobs follow them. */
export function useFindings(scenario: Scenario | undefined, deep: boolean) {
  const review = useJob('reviewOf', scenario && [scenario]);
  const system =
    scenario && deep && review.value ? { ...scenario, attacks: [], accepted: [] } : undefined;
  return {
    review,
    exposure: useJob('exposureOf', system && [system, labelledSetup(system, system.recommended)]),
    closings: useJob('closingSets', system && [{ ...system, recommended: [] }]),
  };
}

export type Findings = ReturnType<typeof useFindings>;

export interface ViewProps {
  bench: Bench;
  scenario: Scenario;
  findings: Findings;
}
