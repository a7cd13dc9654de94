import type { Scenario } from './schema/index.ts';

export function isAccepted(scenario: Scenario, harm: string): boolean {
  return scenario.accepted.some((accepted) => accepted.harm === harm);
}
