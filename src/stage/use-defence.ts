import { useMemo } from 'react';
import type { Scenario } from '../engine/schema/index.ts';
import { emptySetup, standIn, type Setup } from '../engine/setup.ts';

/** The part of a setup that a search depends on, as an object that changes only when that part does. */
export function useDefence(
  scenario: Scenario,
  { controls, settings, architecture, labels, reviewer }: Setup,
): Setup {
  const part = JSON.stringify({
    controls,
    settings,
    architecture,
    labels,
    reviewer: standIn(reviewer),
  });
  return useMemo(
    () => ({ ...emptySetup(scenario), ...(JSON.parse(part) as Partial<Setup>) }),
    [scenario, part],
  );
}
