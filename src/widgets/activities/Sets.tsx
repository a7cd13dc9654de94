import { useCallback } from 'react';
import * as z from 'zod/mini';
import { ChartCard } from '../../charts/ChartCard.tsx';
import { SetsChart, setsTable } from '../../charts/SetsChart.tsx';
import type { ActivityOf } from '../../content/activity-schema.ts';
import type { Reach } from '../../engine/attacker/reach.ts';
import { obeyChance } from '../../engine/odds.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { changedSetup, type Setup } from '../../engine/setup.ts';
import { viewRunner } from '../../stage/runner.ts';
import { useJob, type Job } from '../../stage/use-job.ts';
import { useWork } from '../../state/progress/work.ts';
import { grouped, percent } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Switch } from '../../ui/Switch.tsx';
import shared from './Activity.module.css';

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
    <section aria-label={title} className={shared.stack}>
      <Switch on={on} onChange={(to) => update({ on: to })}>
        <strong>{title}</strong>
      </Switch>
      <p className={shared.prose}>{text}</p>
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
  const job = useCallback<Job<Result[]>>(
    (engine) =>
      Promise.all(
        [start, ...measures.map(({ setup }) => changedSetup(scenario, start, setup))].map(
          async (setup) => ({
            reach: await engine.reachOf(scenario, { ...setup, layers: [] }),
            chance: obeyChance(scenario, setup),
          }),
        ),
      ),
    [scenario, start, measures],
  );
  const { value: [before, ...afters] = [], error } = useJob(viewRunner, job);
  if (error) return <Notice>{error}</Notice>;
  if (!before)
    return (
      <p className="muted" aria-busy="true">
        Trying every call…
      </p>
    );
  return (
    <div className={shared.stack}>
      <div className={shared.columns}>
        {measures.map(({ title, text }, index) => (
          <Measure
            key={title}
            {...{ title, text, before }}
            place={index + 1}
            after={afters[index] ?? before}
          />
        ))}
      </div>
      <p className={shared.small}>
        The circles are to scale. They count the calls that the lab’s attacker tries on the{' '}
        {scenario.title.toLowerCase()}.
      </p>
    </div>
  );
}
