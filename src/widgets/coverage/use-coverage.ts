import type { Scenario } from '../../engine/schema/index.ts';
import { decidingPart } from '../../engine/world/setup.ts';
import { useJob } from '../../jobs/use-job.ts';
import type { LinkedSetup } from '../../state/use-linked-setup.ts';

export function useCoverage(scenario: Scenario, link: LinkedSetup) {
  const defence = decidingPart(scenario, link.setup);
  const { value: found, error, pending } = useJob('coverage', [scenario, defence]);
  return { setup: { ...defence, layers: link.setup.layers }, found, error, pending };
}
