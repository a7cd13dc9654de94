import { useState, type CSSProperties } from 'react';
import type { Curve } from '../../charts/CurveChart.tsx';
import { useJob } from '../../jobs/use-job.ts';
import { atLeastOne } from '../../teaching/retry.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { counted, grouped } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { finePercent, nearPercent } from '../../ui/numbers.ts';
import { Section } from '../../ui/Section.tsx';
import { Table } from '../../ui/Table.tsx';
import type { SettingsProps } from './Arithmetic.tsx';
import { CurveCard } from './CurveCard.tsx';
import styles from './Retry.module.css';
import { layeredChance } from './settings.ts';

const ATTACKERS = 200_000;
const LETTERS = [1, 10, 30, 60];
const CHANCES = [0.05, 0.01];

function TriageGrid({ settings, onChange }: SettingsProps) {
  return (
    <Table
      className={classes(styles.numbers, styles.grid)}
      aria-label="Triage inbox"
      head={['Letters sent', ...CHANCES.map((chance) => `p = ${chance}`)]}
    >
      {LETTERS.map((attempts) => (
        <tr key={attempts}>
          <th scope="row">{attempts}</th>
          {CHANCES.map((chance) => {
            const success = atLeastOne(chance, attempts);
            return (
              <td key={chance}>
                <Button
                  style={{ '--share': `${success * 100}%` } as CSSProperties}
                  onClick={() =>
                    onChange({ chance, attempts, factors: settings.factors.map(() => 1) })
                  }
                >
                  {success.toFixed(3)}
                </Button>
              </td>
            );
          })}
        </tr>
      ))}
    </Table>
  );
}

function Simulation({ chance, attempts }: { chance: number; attempts: number }) {
  const [seed, setSeed] = useState(1);
  const { value, given, error, pending } = useJob('simulateCrowd', [
    chance,
    attempts,
    ATTACKERS,
    seed,
  ]);
  const crowd = value &&
    given && { ...value, chance: given[0], attempts: given[1], seed: given[3] };
  if (error) return <Notice>{error}</Notice>;
  if (!crowd) return <p className="card muted">Simulating {grouped(ATTACKERS)} attackers…</p>;

  const formula = atLeastOne(crowd.chance, crowd.attempts);
  const share = (count: number) => crowd.shares[count - 1] ?? 0;
  const curves: Curve[] = [
    { label: 'Formula', tone: 'ink', dash: '5 3', at: () => formula },
    { label: 'Simulated', tone: 'harm', at: share },
  ];
  return (
    <>
      <CurveCard
        title={`${finePercent(share(ATTACKERS))} of ${grouped(ATTACKERS)} simulated attackers got in. The formula says ${nearPercent(formula, crowd.chance === 1)}`}
        note={`Share so far with a success, at ${finePercent(crowd.chance)} a try and ${counted(crowd.attempts, 'try', 'tries')} each`}
        curves={curves}
        unit="attacker"
        most={ATTACKERS}
        height={240}
      />
      <p role="status" aria-label="Simulation" aria-busy={pending}>
        <Button repeats onClick={() => setSeed(seed + 1)}>
          Roll a new crowd
        </Button>{' '}
        <span className="muted">
          Seed {crowd.seed}: {share(ATTACKERS).toFixed(4)} against {formula.toFixed(4)}.{' '}
          {crowd.rolled
            ? 'Every try was rolled.'
            : 'There were too many tries to roll, so each attacker’s wait was drawn from its distribution.'}
        </span>
      </p>
    </>
  );
}

export function Crowd(props: SettingsProps) {
  return (
    <Section
      title="Check it with a crowd"
      lead="A hospital’s assistant triages letters. Suppose one hostile letter in twenty works. A detector that lets one in five through makes that one in a hundred. But letters are cheap. Choose a cell to load it into this page and simulate it."
      aside={<TriageGrid {...props} />}
    >
      <Simulation chance={layeredChance(props.settings)} attempts={props.settings.attempts} />
    </Section>
  );
}
