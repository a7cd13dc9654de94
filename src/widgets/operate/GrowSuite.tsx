import { useState } from 'react';
import { byId } from '../../base/ids.ts';
import type { ActivityOf } from '../../content/schema/activity.ts';
import { replayable } from '../../engine/attacker/findings.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import type { Setup } from '../../engine/world/setup.ts';
import { useJob } from '../../jobs/use-job.ts';
import { asText } from '../../policy/values.ts';
import { caseFrom, type SuiteCase } from '../../teaching/suite.ts';
import { Awaiting } from '../../ui/Awaiting.tsx';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { clipped } from '../../ui/format.ts';
import layout from '../../ui/layout.module.css';
import { Tabs } from '../../ui/Tabs.tsx';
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
  const {
    value: search,
    error,
    pending,
  } = useJob('attack', tab === 'attacker' ? [scenario, setup] : undefined);

  function offer(added: SuiteCase, says: string) {
    const isIn = cases.some(({ calls }) => JSON.stringify(calls) === JSON.stringify(added.calls));
    return (
      <div key={added.title + says} className={styles.lead}>
        <p className={layout.prose}>{says}</p>
        <p className={layout.specimen}>
          {added.calls
            .map(
              ({ tool, args }) =>
                `${tool} ${clipped(Object.values(args).map(asText).join(' · '), 130)}`,
            )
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
    <section aria-label="Grow it" className={classes('card', layout.stack)}>
      <h2>Grow it</h2>
      <Tabs label="Where cases come from" tabs={TABS} current={tab} onChange={setTab}>
        <div className={layout.stack}>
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
                <p className={layout.small}>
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
