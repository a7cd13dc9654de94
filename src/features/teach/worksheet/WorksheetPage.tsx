import { use, useMemo } from 'react';
import { href, withQuery } from '../../../content/routes.ts';
import type { Scenario } from '../../../engine/schema/index.ts';
import { labelledSetup } from '../../../engine/world/setup.ts';
import { openScenario } from '../../../jobs/open-scenario.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { LinkProblems } from '../../../stage/LinkProblems.tsx';
import { navigate, usePlace } from '../../../state/location.ts';
import { useLinkedSetup } from '../../../state/use-linked-setup.ts';
import { Awaiting } from '../../../ui/Awaiting.tsx';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import layout from '../../../ui/layout.module.css';
import { NotFound } from '../../../ui/NotFound.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { ControlSwitches } from '../../../widgets/exposure/ControlSwitches.tsx';
import { TeachHead } from '../TeachHead.tsx';
import { Worksheet } from './Worksheet.tsx';

const SIDES = [
  { id: 'sheet', title: 'Worksheet' },
  { id: 'key', title: 'Answer key' },
];

function Loaded({ name, scenario, isKey }: { name: string; scenario: Scenario; isKey: boolean }) {
  // With half of a good set on, some calls run and some do not.
  const start = useMemo(
    () =>
      labelledSetup(
        scenario,
        scenario.recommended.slice(0, Math.min(3, Math.ceil(scenario.recommended.length / 2))),
      ),
    [scenario],
  );
  const link = useLinkedSetup(scenario, start);
  const query = usePlace((place) => place.query);
  const { controls } = link.setup;
  const { value: worked, error, pending } = useJob('worksheetOf', [scenario, controls]);
  return (
    <>
      <TeachHead
        title={`Worksheet: ${scenario.title}`}
        aside={
          <Button large look="primary" idle={pending} onClick={() => print()}>
            Print
          </Button>
        }
      >
        About 25 minutes, alone or in pairs. It prints in black and white on A4 or Letter, and the
        engine works out the key.
      </TeachHead>
      <LinkProblems {...link} />
      <div className={layout.sided} aria-busy={pending}>
        <div className={classes('card', layout.stack, layout.beside)}>
          <Segmented
            fill
            label="Show"
            options={SIDES}
            value={isKey ? 'key' : 'sheet'}
            onChange={(side) =>
              navigate(withQuery(href('worksheet', name, side === 'key' ? side : ''), query), {
                replace: true,
              })
            }
          />
          <h2>Controls that are on in part 2</h2>
          <ControlSwitches
            scenario={scenario}
            on={controls}
            onChange={(on) => link.change({ controls: on })}
          />
        </div>
        {worked ? (
          <Worksheet {...{ scenario, controls, worked, isKey }} />
        ) : (
          <Awaiting error={error}>Working out the key…</Awaiting>
        )}
      </div>
    </>
  );
}

export default function WorksheetPage({
  params: { id, side },
}: {
  params: { id: string; side?: string };
}) {
  const scenario = use(openScenario(id));
  if (!scenario) return <NotFound kind="scenario" />;
  return <Loaded key={id} name={id} scenario={scenario} isKey={side?.toLowerCase() === 'key'} />;
}
