import { use } from 'react';
import type { Scenario } from '../../engine/schema/index.ts';
import type { Injection, Setup } from '../../engine/world/setup.ts';
import { openScenario } from '../../jobs/open-scenario.ts';
import { useJob } from '../../jobs/use-job.ts';
import type { Reading } from '../../stage/context.ts';

export function useScenario(id: string): Scenario {
  const scenario = use(openScenario(id));
  if (!scenario) throw new Error(`No such scenario: ${id}`);
  return scenario;
}

/** The reader's latest reading of a text, away from any stage. */
export function useReading(
  scenario: Scenario,
  setup: Setup,
  { task, segment, text }: Injection,
): Reading {
  const { value, given, error } = useJob('inject', [scenario, setup, { task, segment, text }]);
  return { value, text: given?.[2].text, error };
}
