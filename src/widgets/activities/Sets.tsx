import * as z from 'zod/mini';
import { ChartCard } from '../../charts/ChartCard.tsx';
import { SetsChart, setsTable } from '../../charts/SetsChart.tsx';
import type { ActivityOf } from '../../content/schema/activity.ts';
import type { Reach } from '../../engine/attacker/reach.ts';
import { obeyChance } from '../../engine/play/odds.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { changedSetup, type Setup } from '../../engine/world/setup.ts';
import { useJob } from '../../jobs/use-job.ts';
import { useWork } from '../../state/progress/work.ts';
import { grouped, percent } from '../../ui/format.ts';
import layout from '../../ui/layout.module.css';
import { Notice } from '../../ui/Notice.tsx';
import { Switch } from '../../ui/Switch.tsx';

interface Result {
  reach: Reach;
  chance: number;
}

function changeFrom(before: Result, { reach, chance }: Result): string {
  if (reach.reachable < before.reach.reachable)
    return `R shrinks by ${grouped(before.reach.reachable - reach.reachable)} calls`;
  if (reach.held > 0) return `R is the same, and a person refuses ${grouped(reach.held)}`;
  return chance < before.chance
    ? `R is the same, and the odds fall to ${percent(chance)}`
    : 'Nothing changes';
}

const SWITCH = z.object({ on: z.boolean() });

function Measure({
  title,
  text,
  before,
  after,
  place,
}: {
  place: number;
  title: string;
  text: string;
  before: Result;
  after: Result;
}) {
  const {
    value: { on },
    update,
  } = useWork(`measure-${place}`, SWITCH, { on: false });
  const { reach, chance } = on ? after : before;
  return (
    <section aria-label={title} className={layout.stack}>
      <Switch on={on} onChange={(to) => update({ on: to })}>
        <strong>{title}</strong>
      </Switch>
      <p className={layout.prose}>{text}</p>
      <div aria-live="polite">
        <ChartCard
          title={on ? changeFrom(before, after) : 'Switched off'}
          note={`The model obeys ${percent(chance)} of attempts (illustrative)`}
          table={setsTable(reach)}
        >
          {(width) => <SetsChart reach={reach} width={width} roomy />}
        </ChartCard>
      </div>
    </section>
  );
}

/** Measures side by side, each as what it does to the calls that an attacker can reach. */
export default function Sets({
  scenario,
  start,
  measures,
}: ActivityOf<'sets'> & { scenario: Scenario; start: Setup }) {
  const setups = [start, ...measures.map(({ setup }) => changedSetup(scenario, start, setup))];
  const { value: reaches = [], error } = useJob('reachesOf', [
    scenario,
    setups.map((setup) => ({ ...setup, layers: [] })),
  ]);
  const [before, ...afters] = reaches.map((reach, index) => ({
    reach,
    chance: obeyChance(scenario, setups[index] ?? start),
  }));
  if (error) return <Notice>{error}</Notice>;
  if (!before)
    return (
      <p className="muted" aria-busy="true">
        Trying every call…
      </p>
    );
  return (
    <div className={layout.stack}>
      <div className={layout.columns}>
        {measures.map(({ title, text }, index) => (
          <Measure
            key={title}
            {...{ title, text, before }}
            place={index + 1}
            after={afters[index] ?? before}
          />
        ))}
      </div>
      <p className={layout.small}>
        The circles are to scale. They count the calls that the lab’s attacker tries on the{' '}
        {scenario.title.toLowerCase()}.
      </p>
    </div>
  );
}
