import { useState } from 'react';
import { byId } from '../../../base/ids.ts';
import { unique } from '../../../base/unique.ts';
import { BubbleChart } from '../../../charts/BubbleChart.tsx';
import { ChartCard } from '../../../charts/ChartCard.tsx';
import type { ControlSet, TradeOff, TradeOffs } from '../../../engine/analysis/trade-offs.ts';
import type { Scenario } from '../../../engine/schema/index.ts';
import { planOf } from '../../../engine/world/scripts.ts';
import { decidingPart, type Setup } from '../../../engine/world/setup.ts';
import { useJob } from '../../../jobs/use-job.ts';
import type { LinkedSetup } from '../../../state/use-linked-setup.ts';
import { Button } from '../../../ui/Button.tsx';
import { counted, grouped } from '../../../ui/format.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Columns, Section } from '../../../ui/Section.tsx';
import styles from './Coverage.module.css';

const MOST_LISTED = 6;

interface Props extends Pick<LinkedSetup, 'change'> {
  scenario: Scenario;
  setup: Setup;
}

const idOf = ({ stopped, kept, approvals }: TradeOff) => `${stopped} ${kept} ${approvals}`;

function Results({ scenario, setup, change, found }: Props & { found: TradeOffs }) {
  const [picked, setPicked] = useState<string>();
  const { results, tried, complete } = found;
  const work = scenario.tasks.flatMap(planOf).length;
  const paths = scenario.attacks.length;
  const costOf = ({ kept, approvals }: TradeOff) =>
    `${kept} of ${work} legitimate calls kept, ${counted(approvals, 'approval')}`;
  const describe = (result: TradeOff) =>
    `${result.stopped} of ${paths} attacks stopped, ${costOf(result)}`;
  const named = ({ controls }: ControlSet) =>
    controls.map((id) => byId(scenario.controls, id).title).join(' + ') || 'No controls';
  const isYours = ({ controls }: ControlSet) => controls.join() === setup.controls.join();

  const selected = results.find((result) => idOf(result) === picked);
  const listed = selected
    ? [{ result: selected, sets: selected.sets }]
    : results
        .filter(({ best }) => best)
        .map((result) => ({ result, sets: result.sets.filter(({ smallest }) => smallest) }));
  const rows = unique(
    results.toSorted((a, b) => b.kept - a.kept || a.approvals - b.approvals).map(costOf),
  );
  const bubbles = results.map((result) => ({
    id: idOf(result),
    column: result.stopped,
    row: costOf(result),
    count: result.sets.length,
    best: result.best,
    tag: result.sets.some(isYours) ? 'yours' : result.best ? 'best' : undefined,
    description: `${counted(result.sets.length, 'combination')}: ${describe(result)}`,
  }));

  return (
    <Columns>
      <ChartCard
        title={`The best set stops ${results[0]?.stopped ?? 0} of ${paths} scripted attacks`}
        note={`${complete ? 'All' : 'Incomplete: only the smallest'} ${grouped(tried)} combinations, counted by result`}
        table={{
          head: ['Controls', 'Attacks stopped', 'Calls kept', 'Approvals'],
          rows: results.flatMap(({ sets, stopped, kept, approvals }) =>
            sets.map((set) => [named(set), ...[stopped, kept, approvals].map(String)]),
          ),
        }}
      >
        {(width) => (
          <BubbleChart
            {...{ bubbles, rows, width }}
            most={paths}
            unit="scripted attacks stopped"
            selected={picked}
            onSelect={(id) => setPicked(id === picked ? undefined : id)}
          />
        )}
      </ChartCard>
      <div className="card" aria-live="polite">
        <div className={styles.row}>
          <h3>{selected ? 'The combinations in that bubble' : 'The smallest sets that do best'}</h3>
          {selected && (
            <Button look="text" onClick={() => setPicked(undefined)}>
              Show the best
            </Button>
          )}
        </div>
        <ul className={styles.list} aria-label="Sets of controls">
          {listed.map(({ result, sets }) => (
            <li key={idOf(result)}>
              <p className="muted">{describe(result)}</p>
              {sets.slice(0, MOST_LISTED).map((set) => (
                <p key={set.controls.join()} className={styles.row}>
                  <span>
                    {named(set)}
                    {set.held > 0 && (
                      <span className={styles.held}> · {set.held} stopped only by a person</span>
                    )}
                    {set.isUnsure && (
                      <span className={styles.held}> · the search could not tell</span>
                    )}
                    {!!set.missed?.length && (
                      <span className={styles.missed}>
                        <Icon name="harm" /> The search gets past it:{' '}
                        {set.missed.map((id) => byId(scenario.harms, id).title).join('; ')}
                      </span>
                    )}
                  </span>
                  <Button idle={isYours(set)} onClick={() => change({ controls: set.controls })}>
                    {isYours(set) ? 'In use' : 'Use'}
                    <span className="unseen"> {named(set)}</span>
                  </Button>
                </p>
              ))}
              {sets.length > MOST_LISTED && (
                <p className="muted">{sets.length - MOST_LISTED} more are in the chart’s table.</p>
              )}
            </li>
          ))}
        </ul>
      </div>
    </Columns>
  );
}

export function Combinations(props: Props) {
  const { scenario, setup } = props;
  const base = decidingPart(scenario, { ...setup, controls: [] });
  const { value: found, error } = useJob('tradeOffs', [scenario, base]);
  return (
    <Section
      title="Every combination"
      lead="More controls are not always better. A result is best if no other stops more without losing work or adding approvals. The ranking counts only scripted attacks, so the best sets are also given to the attacker’s search."
    >
      {error ? (
        <Notice>{error}</Notice>
      ) : found ? (
        <Results {...props} found={found} />
      ) : (
        <p className="muted">Trying each combination…</p>
      )}
    </Section>
  );
}
