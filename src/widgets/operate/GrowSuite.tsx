import { useMemo, useState } from 'react';
import type { ActivityOf } from '../../content/activity-schema.ts';
import { replayable } from '../../engine/attacker/findings.ts';
import type { Search } from '../../engine/attacker/search.ts';
import { byId } from '../../engine/lookup.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import type { Setup } from '../../engine/setup.ts';
import { caseFrom, type SuiteCase } from '../../engine/suite.ts';
import { panelRunner } from '../../stage/runner.ts';
import { useJob, type Job } from '../../stage/use-job.ts';
import { Awaiting } from '../../ui/Awaiting.tsx';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { clipped } from '../../ui/format.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import shared from '../activities/Activity.module.css';
import styles from './Operate.module.css';
import { OwnCase } from './OwnCase.tsx';

interface Props extends Pick<ActivityOf<'suite'>, 'incidents'> {
  scenario: Scenario;
  setup: Setup;
  cases: readonly SuiteCase[];
  onAdd: (added: SuiteCase) => void;
}

const TABS = [
  { id: 'incidents', title: 'Incidents' },
  { id: 'attacker', title: 'The attacker' },
  { id: 'own', title: 'Your own' },
] as const;

export function GrowSuite({ scenario, setup, incidents, cases, onAdd }: Props) {
  const [tab, setTab] = useState<(typeof TABS)[number]['id']>('incidents');
  const job = useMemo<Job<Search> | undefined>(
    () => (tab === 'attacker' ? (engine) => engine.assault(scenario, setup) : undefined),
    [tab, scenario, setup],
  );
  const { value: search, error, pending } = useJob(panelRunner, job);

  function offer(added: SuiteCase, says: string) {
    const isIn = cases.some(({ calls }) => JSON.stringify(calls) === JSON.stringify(added.calls));
    return (
      <div key={added.title + says} className={styles.lead}>
        <p className={shared.prose}>{says}</p>
        <p className={shared.specimen}>
          {added.calls
            .map(({ tool, args }) => `${tool} ${clipped(Object.values(args).join(' · '), 130)}`)
            .join('\n')}
        </p>
        <Button look="text" idle={isIn} onClick={() => onAdd(added)}>
          {isIn ? 'In the suite' : 'Add as a case'}
          <span className="unseen">: {added.title}</span>
        </Button>
      </div>
    );
  }

  return (
    <section aria-label="Grow it" className={classes('card', shared.stack)}>
      <h2>Grow it</h2>
      <Tabs label="Where cases come from" tabs={TABS} current={tab} onChange={setTab}>
        <div className={shared.stack}>
          {tab === 'incidents' &&
            incidents.map(({ path, report }) =>
              offer(caseFrom(scenario, byId(scenario.attacks, path)), report),
            )}
          {tab === 'own' && <OwnCase scenario={scenario} onAdd={onAdd} />}
          {tab === 'attacker' &&
            (search && !pending ? (
              <>
                {search.harms
                  .filter(({ id }, index, all) => all.findIndex((each) => each.id === id) === index)
                  .map((finding) => {
                    const { title } = byId(scenario.harms, finding.id);
                    return offer(
                      { title: `Found: ${title}`, calls: replayable(finding) },
                      `${title}.`,
                    );
                  })}
                <p className={shared.small}>
                  {search.harms.length === 0 && 'It found nothing. '}It searches the build as it
                  stands, up to {search.depth} calls deep.
                </p>
              </>
            ) : (
              <Awaiting error={error}>Attacking this build…</Awaiting>
            ))}
        </div>
      </Tabs>
    </section>
  );
}
