import { useCallback } from 'react';
import { ChartCard } from '../../charts/ChartCard.tsx';
import { SetsChart, setsTable } from '../../charts/SetsChart.tsx';
import type { Reach } from '../../engine/attacker/reach.ts';
import type { Search } from '../../engine/attacker/search.ts';
import { unique } from '../../engine/lookup.ts';
import { counted, grouped } from '../../ui/format.ts';
import { useStage } from '../context.ts';
import { panelRunner } from '../runner.ts';
import { useDefence } from '../use-defence.ts';
import { useJob, type Job } from '../use-job.ts';
import { Searching } from '../Searching.tsx';
import { useLongJob, type LongJob } from '../use-long-job.ts';
import { Findings } from './Findings.tsx';
import styles from './Panel.module.css';

function Sets({ reach }: { reach: Reach }) {
  return (
    <ChartCard
      title={reach.both > 0 ? 'Harm is where the sets meet' : 'The sets no longer meet'}
      note="Calls that code allows, and calls that harm"
      table={setsTable(reach)}
    >
      {(width) => <SetsChart reach={reach} width={width} />}
    </ChartCard>
  );
}

function Claim({ found: { harms, callsTried, depth, complete } }: { found: Search }) {
  const count = unique(harms.map(({ id }) => id)).length;
  return (
    <>
      <strong>{count === 0 ? 'No harm' : counted(count, 'harm')}</strong> in {grouped(callsTried)}{' '}
      calls tried, up to {depth} deep.
      {!complete && <strong> Incomplete: the search reached its limit.</strong>}
    </>
  );
}

export function AttackPanel() {
  const { scenario, setup } = useStage();
  const defence = useDefence(scenario, setup);
  const job = useLongJob(
    panelRunner,
    useCallback<LongJob<Search>>(
      (engine, report) => engine.assault(scenario, defence, report),
      [scenario, defence],
    ),
  );
  const { value: found, error, pending, progress } = job;
  // The sets need a second search, which the findings do not wait for.
  const count = useCallback<Job<Reach>>(
    (engine) => engine.reachOf(scenario, defence),
    [scenario, defence],
  );
  const sets = useJob(panelRunner, job.isCancelled || error ? undefined : count);

  return (
    <div className={styles.body}>
      <div className={styles.claim}>
        <p role="status" aria-label="Search" aria-busy={pending}>
          {pending
            ? `Searching: ${grouped(progress?.callsTried ?? 0)} calls tried.`
            : found && <Claim found={found} />}
        </p>
        {!pending && found && (
          <p className={styles.small}>Every tool, with each kind of argument.</p>
        )}
        <Searching job={job} />
      </div>
      {found && (
        <>
          <div inert={sets.pending} aria-busy={sets.pending} className={styles.findings}>
            {sets.value ? (
              <Sets reach={sets.value} />
            ) : (
              <p className={styles.waiting}>
                {sets.error ?? 'Counting the calls that would do harm…'}
              </p>
            )}
          </div>
          <div inert={pending} className={styles.findings}>
            <Findings findings={found.harms} />
          </div>
        </>
      )}
      <p className={styles.small}>
        This stands for a fully compromised model. It ignores the scripted attacks. The circles are
        to scale and count each distinct call once, though a search may try it at several points. It
        searches again whenever you change a control or a label. Finding nothing is evidence about
        these calls, not proof about all.
      </p>
    </div>
  );
}
