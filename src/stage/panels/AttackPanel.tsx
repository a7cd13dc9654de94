import { proxy } from 'comlink';
import { useCallback, useState } from 'react';
import { ChartCard } from '../../charts/ChartCard.tsx';
import { SetsChart, setsTable } from '../../charts/SetsChart.tsx';
import type { Reach } from '../../engine/attacker/reach.ts';
import type { Progress, Search } from '../../engine/attacker/search.ts';
import { unique } from '../../engine/lookup.ts';
import { Button } from '../../ui/Button.tsx';
import { counted, grouped } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { useStage } from '../context.ts';
import { panelRunner } from '../runner.ts';
import { useDefence } from '../use-defence.ts';
import { useJob, type Job } from '../use-job.ts';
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
  const [progress, setProgress] = useState<Progress & { round: number; defence: unknown }>();
  const [round, setRound] = useState(0);
  const [cancelled, setCancelled] = useState<Job<Search>>();
  const job = useCallback<Job<Search>>(
    (engine) =>
      engine.assault(
        scenario,
        defence,
        proxy((now: Progress) => setProgress({ ...now, round, defence })),
      ),
    [scenario, defence, round],
  );
  const { value: found, error, pending } = useJob(panelRunner, cancelled === job ? undefined : job);
  // The sets need a second search, which the findings do not wait for.
  const count = useCallback<Job<Reach>>(
    (engine) => engine.reachOf(scenario, defence),
    [scenario, defence],
  );
  const sets = useJob(panelRunner, cancelled === job || error ? undefined : count);
  const { callsTried = 0, done } =
    progress?.round === round && progress.defence === defence ? progress : {};

  return (
    <div className={styles.body}>
      <div className={styles.claim}>
        <p role="status" aria-label="Search" aria-busy={pending}>
          {pending
            ? `Searching: ${grouped(callsTried)} calls tried.`
            : found && <Claim found={found} />}
        </p>
        {!pending && found && (
          <p className={styles.small}>Every tool, with each kind of argument.</p>
        )}
        {pending && (
          <div className={styles.progress}>
            <progress aria-label="Search progress" value={done} />
            <Button look="text" onClick={() => setCancelled(() => job)}>
              Cancel
            </Button>
          </div>
        )}
      </div>
      {(error ?? cancelled === job) && (
        <Notice action={<Button onClick={() => setRound(round + 1)}>Search again</Button>}>
          {error ?? 'The search was cancelled, so it says nothing about this setup.'}
        </Notice>
      )}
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
