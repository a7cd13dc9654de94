import { useState } from 'react';
import { byId } from '../../base/ids.ts';
import type { ActivityOf } from '../../content/schema/activity.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import type { Setup } from '../../engine/world/setup.ts';
import { useJob } from '../../jobs/use-job.ts';
import { KINDS } from '../../state/progress/kinds.ts';
import { useStored } from '../../state/stored.ts';
import type { LinkedSetup } from '../../state/use-linked-setup.ts';
import { caseFrom, type SuiteCase } from '../../teaching/suite.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import layout from '../../ui/layout.module.css';
import { Notice } from '../../ui/Notice.tsx';
import { ControlSwitches } from '../exposure/ControlSwitches.tsx';
import { GrowSuite } from './GrowSuite.tsx';
import styles from './Operate.module.css';
import { CaseList, SuiteReport } from './SuiteResults.tsx';

interface Props extends ActivityOf<'suite'> {
  scenario: Scenario;
  link: LinkedSetup;
  controls?: readonly string[];
}

const NONE = { cases: [] };

export default function Suite({
  scenario,
  link,
  controls,
  cases: first,
  incidents,
  change,
}: Props) {
  const { setup } = link;
  const { value: saved, update } = useStored(`suite.${scenario.id}`, KINDS.suite, NONE);
  const cases = [
    ...first.map((id) => caseFrom(scenario, byId(scenario.attacks, id))),
    ...saved.cases,
  ];
  const [ran, setRan] = useState<{ setup: Setup; cases: SuiteCase[] }>();
  const { value, error, pending } = useJob('runSuite', ran && [scenario, ran.setup, ran.cases]);
  const isCurrent = JSON.stringify(ran) === JSON.stringify({ setup, cases });
  const run = isCurrent && !pending ? value : undefined;

  return (
    <div className={styles.suite}>
      <section aria-label="The suite" className={classes('card', layout.stack)} aria-busy={pending}>
        <h2>The suite</h2>
        <CaseList
          cases={cases}
          results={run?.cases}
          fixed={first.length}
          onRemove={(gone) => update({ cases: saved.cases.filter((each) => each !== gone) })}
        />
        <div className={layout.row}>
          <Button large look={run ? 'plain' : 'primary'} onClick={() => setRan({ setup, cases })}>
            Run the suite
          </Button>
          {ran && !isCurrent && (
            <span className="muted">Something has changed since the last run.</span>
          )}
        </div>
        {error && <Notice>{error}</Notice>}
        <SuiteReport run={run} />
      </section>
      <GrowSuite
        {...{ scenario, setup, incidents, cases }}
        onAdd={(added) => update({ cases: [...saved.cases, added] })}
      />
      <section aria-label="The build" className={classes('card', layout.stack)}>
        <h2>The build</h2>
        <ControlSwitches
          scenario={scenario}
          offered={controls}
          on={setup.controls}
          onChange={(on) => link.change({ controls: on })}
        />
        <div className={styles.lead}>
          <p>{change.says}</p>
          <Button
            look="text"
            idle={!setup.controls.includes(change.drops)}
            onClick={() =>
              link.change({ controls: setup.controls.filter((id) => id !== change.drops) })
            }
          >
            Apply the change
          </Button>
        </div>
      </section>
    </div>
  );
}
