import { unique } from '../../base/unique.ts';
import { ChartCard } from '../../charts/ChartCard.tsx';
import { SetsChart, setsTable } from '../../charts/SetsChart.tsx';
import type { Reach } from '../../engine/attacker/reach.ts';
import type { Search } from '../../engine/attacker/search.ts';
import { decidingPart } from '../../engine/world/setup.ts';
import { useJob } from '../../jobs/use-job.ts';
import { counted, grouped } from '../../ui/format.ts';
import { useStage } from '../context.ts';
import { Searching } from '../Searching.tsx';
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
  const defence = decidingPart(scenario, setup);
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
            : found && <Claim found={found} />}
        </p>
        {!pending && found && (
          <p className={styles.small}>Every tool, with each kind of argument.</p>
        )}
        <Searching job={job} />
      </div>
      {found && (
        <>
          <div inert={isCounting} aria-busy={isCounting} className={styles.findings}>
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
