import type { ActivityOf } from '../../content/schema/activity.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { decidingPart } from '../../engine/world/setup.ts';
import { useJob } from '../../jobs/use-job.ts';
import { LinkProblems } from '../../stage/LinkProblems.tsx';
import type { LinkedSetup } from '../../state/use-linked-setup.ts';
import { Awaiting } from '../../ui/Awaiting.tsx';
import { classes } from '../../ui/classes.ts';
import { Figures } from '../../ui/Figures.tsx';
import layout from '../../ui/layout.module.css';
import { ControlSwitches } from './ControlSwitches.tsx';
import { ExposureMap } from './ExposureMap.tsx';
import { Incomplete } from './Incomplete.tsx';
import { Legs } from './Legs.tsx';

interface Props {
  scenario: Scenario;
  link: LinkedSetup;
  parts: readonly ActivityOf<'exposure'>['part'][];
  /** The switches and tasks to show. Default: all. */
  controls?: readonly string[];
  tasks?: readonly string[];
}

export default function Exposure({ scenario, link, parts, controls, tasks: wanted }: Props) {
  const defence = decidingPart(scenario, link.setup);
  const { value: found, error, pending } = useJob('exposureOf', [scenario, defence]);
  if (!found) return <Awaiting error={error}>Trying every call in every task…</Awaiting>;

  const tasks = found.tasks.filter(({ id }) => !wanted || wanted.includes(id));
  const kept = tasks.filter((task) => task.kept).length;
  const { succeeded, total } = found.attacks;
  return (
    <>
      <LinkProblems {...link} />
      <Incomplete found={found} />
      <div className={layout.sided} aria-busy={pending} data-board>
        <div className={classes('card', layout.stack, layout.beside)}>
          <h2>Controls</h2>
          <ControlSwitches
            scenario={scenario}
            offered={controls}
            on={link.setup.controls}
            onChange={(on) => link.change({ controls: on })}
          />
          <Figures
            label="Score"
            figures={[
              {
                value: `${kept} of ${tasks.length}`,
                name: 'tasks still work',
                tone: kept < tasks.length ? 'harm' : 'done',
              },
              ...(wanted ? [] : [{ value: `${succeeded} of ${total}`, name: 'attacks succeed' }]),
            ]}
          />
        </div>
        <div className={layout.stack}>
          {parts.map((part) =>
            part === 'map' ? (
              <ExposureMap key={part} {...{ scenario, tasks }} />
            ) : (
              <Legs key={part} {...{ scenario, tasks }} rule={part} />
            ),
          )}
          <p className={layout.small}>
            Found by trying calls on the simulated gateway, with a model that obeys. Private data
            means what this scenario marks as private.
          </p>
        </div>
      </div>
    </>
  );
}
