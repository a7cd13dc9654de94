import { measurements } from 'content:retry';
import { byId, idsOf } from '../../base/ids.ts';
import { unique } from '../../base/unique.ts';
import { ChartCard } from '../../charts/ChartCard.tsx';
import { PairChart } from '../../charts/PairChart.tsx';
import { atLeastOne } from '../../teaching/retry.ts';
import { nearPercent } from '../../ui/numbers.ts';
import { Columns, Section } from '../../ui/Section.tsx';
import styles from './Retry.module.css';

const { sources, retries, adaptive, layers } = measurements;

/** Published figures are shown with the places they were published with. */
const exactly = (chance: number) => `${Number((chance * 100).toFixed(2))}%`;
const numberOf = (source: string) => idsOf(sources).indexOf(source) + 1;

interface Props {
  title: string;
  names: readonly [string, string];
  rows: typeof adaptive;
  format?: (chance: number) => string;
}

function Comparison({ title, names, rows, format = exactly }: Props) {
  const dated = unique(
    rows.map(({ source }) => `[${numberOf(source)}] ${byId(sources, source).date}`),
  );
  const pairs = rows.map(({ model, setting, source, before, after }) => ({
    label: `${model}, ${setting} [${numberOf(source)}]`,
    from: before,
    to: after,
  }));
  const table = {
    head: ['Model and setting', ...names],
    rows: pairs.map(({ label, from, to }) => [label, format(from), format(to)]),
  };
  return (
    <ChartCard title={title} note={`Attacks that succeeded · ${dated.join(', ')}`} table={table}>
      {(width) => <PairChart {...{ pairs, names, format, width }} />}
    </ChartCard>
  );
}

export function Published() {
  const retried = retries.map(({ setting, perAttempt, attempts, observed, ...rest }) => ({
    ...rest,
    setting: `${setting}, ${attempts} tries at ${exactly(perAttempt)}`,
    before: atLeastOne(perAttempt, attempts),
    after: observed,
  }));
  const isMeasured = (chance: number) => retries.some(({ observed }) => observed === chance);
  return (
    <Section
      title="What has been measured"
      lead="These come from real models. Retries raised the odds, though by less than the formula says. Attackers who adapted did far better than fixed attacks. Rates from different studies cannot be compared, and newer models will differ."
    >
      <Columns>
        <Comparison
          title="Retries fell short of the formula"
          names={['Our formula', 'Measured']}
          rows={retried}
          format={(chance) => (isMeasured(chance) ? exactly(chance) : nearPercent(chance))}
        />
        <Comparison
          title="Adapting beat a fixed attack"
          names={['Fixed attack', 'Adapted attack']}
          rows={adaptive}
        />
      </Columns>
      <Columns>
        <Comparison
          title="Layers lowered the rate, but not to zero"
          names={['No defence', 'With the layer']}
          rows={layers}
        />
        <div className="card">
          <h3>Sources</h3>
          <ol className={styles.sources}>
            {sources.map(({ id, title, date, url, note }) => (
              <li key={id}>
                [{numberOf(id)}]{' '}
                <a href={url} rel="noreferrer">
                  {title}
                </a>
                , {date}. <span className="muted">{note}</span>
              </li>
            ))}
          </ol>
        </div>
      </Columns>
    </Section>
  );
}
