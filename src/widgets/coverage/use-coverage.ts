import { useCallback, useMemo } from 'react';
import type { Coverage } from '../../engine/coverage.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { viewRunner } from '../../stage/runner.ts';
import { useDefence } from '../../stage/use-defence.ts';
import { useJob, type Job } from '../../stage/use-job.ts';
import type { LinkedSetup } from '../../state/use-linked-setup.ts';

export function useCoverage(scenario: Scenario, link: LinkedSetup) {
  const defence = useDefence(scenario, link.setup);
  const setup = useMemo(
    () => ({ ...defence, layers: link.setup.layers }),
    [defence, link.setup.layers],
  );
  const job = useCallback<Job<Coverage>>(
    (engine) => engine.coverage(scenario, defence),
    [scenario, defence],
  );
  const { value: found, error, pending } = useJob(viewRunner, job);
  return { defence, setup, found, error, pending };
}
