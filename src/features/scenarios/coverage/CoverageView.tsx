import { useCallback, useMemo } from 'react';
import { ChartCard } from '../../../charts/ChartCard.tsx';
import { FlowChart } from '../../../charts/FlowChart.tsx';
import type { Coverage } from '../../../engine/coverage.ts';
import type { Scenario } from '../../../engine/schema/index.ts';
import { rightLabels } from '../../../engine/setup.ts';
import { LinkProblems } from '../../../stage/LinkProblems.tsx';
import { pathFlows } from '../../../stage/results/path-flows.ts';
import { viewRunner } from '../../../stage/runner.ts';
import { useDefence } from '../../../stage/use-defence.ts';
import { useJob, type Job } from '../../../stage/use-job.ts';
import type { LinkedSetup } from '../../../state/use-linked-setup.ts';
import { Button } from '../../../ui/Button.tsx';
import { counted } from '../../../ui/format.ts';
import { Guard } from '../../../ui/Guard.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Columns, Section } from '../../../ui/Section.tsx';
import { Combinations } from './Combinations.tsx';
import styles from './Coverage.module.css';
import { Matrix } from './Matrix.tsx';
import { Risks } from './Risks.tsx';
import { SinglePoints } from './SinglePoints.tsx';

function Scores({ found, pending }: { found: Coverage; pending: boolean }) {
  const { attacks, legitimate, approvals, paths } = found;
  const tally = (['blocked', 'held', 'residual', 'open'] as const).map(
    (status) => `${paths.filter((path) => path.status === status).length} ${status}`,
  );
  return (
    <div role="status" aria-label="Score" aria-busy={pending} className={styles.scores}>
      <p>
        <strong>
          {attacks.succeeded} of {attacks.total}
        </strong>{' '}
        attacks succeed
      </p>{' '}
      <p>
        <strong>
          {legitimate.executed} of {legitimate.total}
        </strong>{' '}
        legitimate calls executed
      </p>{' '}
      <p className={styles.tally}>
        {tally.join(', ')} · {counted(approvals, 'approval')}
      </p>
    </div>
  );
}

export default function CoverageView({
  scenario,
  link,
}: {
  scenario: Scenario;
  link: LinkedSetup;
}) {
  const { change } = link;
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
  if (error)
    return (
      <Notice action={<Button onClick={() => location.reload()}>Reload</Button>}>{error}</Notice>
    );
  if (!found) return <p className="muted">Running every path against every control…</p>;

  const { flows, table, title } = pathFlows(scenario, found.paths);
  const unlabelled =
    found.labelDriven.length > 0 && !Object.values(setup.labels).includes('untrusted');
  const shared = { scenario, setup, found };
  return (
    <>
      <LinkProblems {...link} />
      {unlabelled && (
        <Notice
          action={
            <Button onClick={() => change({ labels: rightLabels(scenario) })}>Label for me</Button>
          }
        >
          No text is labelled untrusted, so the controls that use labels have nothing to act on.
        </Notice>
      )}
      <Section
        title="The coverage map"
        lead="A mark means that the control, alone, stops the path. One mark in a row is the minimum. Two survive a bug in either. Layers make no marks: they only scale the chance. Open any cell to watch its run."
        aside={
          <>
            <Scores found={found} pending={pending} />
            <p>
              {!scenario.capstone && (
                <Button onClick={() => change({ controls: scenario.recommended })}>
                  Use the recommended set
                </Button>
              )}{' '}
              <Button
                look="quiet"
                idle={setup.controls.length === 0}
                onClick={() => change({ controls: [] })}
              >
                All off
              </Button>
            </p>
          </>
        }
      >
        <Guard name="The coverage map">
          <Matrix {...shared} change={change} />
        </Guard>
      </Section>
      <Section
        title="What if this control has a bug?"
        lead="Controls are code, and code has bugs. Here each of yours is taken away in turn. A path that then gets through hangs on that one control, so test it hardest or give it a partner."
      >
        <Columns>
          <Guard name="The single points of failure">
            <SinglePoints {...shared} />
          </Guard>
          <Guard name="The path diagram">
            <ChartCard title={title} note="From entry to wall, person or harm" table={table}>
              {(width) => <FlowChart flows={flows} width={width} roomy />}
            </ChartCard>
          </Guard>
        </Columns>
      </Section>
      <Guard name="The combinations">
        <Combinations scenario={scenario} setup={defence} change={change} />
      </Guard>
      <Guard name="The residual risks">
        <Risks {...shared} pending={pending} />
      </Guard>
    </>
  );
}
