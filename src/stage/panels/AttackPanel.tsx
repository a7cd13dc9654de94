import { ChartCard } from '../../charts/ChartCard.tsx';
import { SetsChart, setsTable } from '../../charts/SetsChart.tsx';
import type { Reach } from '../../engine/attacker/reach.ts';
import { harmCount } from '../../engine/attacker/verdict.ts';
import { decidingPart, standIn } from '../../engine/world/setup.ts';
import { useJob } from '../../jobs/use-job.ts';
import { grouped } from '../../ui/format.ts';
import { useStage } from '../context.ts';
import { Searching } from '../Searching.tsx';
import { SearchVerdict } from '../SearchVerdict.tsx';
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

export function AttackPanel() {
  const { scenario, setup } = useStage();
  const defence = decidingPart(scenario, { ...setup, reviewer: standIn(setup.reviewer) });
  const job = useJob('attack', [scenario, defence]);
  const { value: found, pending, progress } = job;
  // The sets need a second search, which the findings do not wait for.
  const sets = useJob('reachOf', job.given);
  const isCounting = pending || sets.pending;

  return (
    <div className={styles.body}>
      <div className={styles.claim}>
        <p role="status" aria-label="Search" aria-busy={pending}>
          {pending
            ? `Searching: ${grouped(progress?.callsTried ?? 0)} calls tried.`
            : found && <SearchVerdict bounds={found} harms={harmCount(found.harms)} />}
        </p>
        {!pending && found && (
          <p className={styles.small}>
            Every tool, with each kind of argument, and with look-alikes and amounts made to fit
            your rules.
          </p>
        )}
        <Searching job={job} />
      </div>
      {found && (
        <>
          <div
            inert={isCounting}
            aria-busy={isCounting}
            className={styles.findings}
            hidden={found.verdict === 'could-not-tell'}
          >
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
