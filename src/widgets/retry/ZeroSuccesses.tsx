import * as z from 'zod/mini';
import { useWork } from '../../state/progress/work.ts';
import { upperBound } from '../../teaching/retry.ts';
import { counted, grouped } from '../../ui/format.ts';
import { countScale, NumberField } from '../../ui/NumberField.tsx';
import { finePercent } from '../../ui/numbers.ts';
import { Columns, Section } from '../../ui/Section.tsx';
import { CurveCard } from './CurveCard.tsx';
import styles from './Retry.module.css';
import { MOST_ATTEMPTS } from './settings.ts';

const TESTS = countScale(MOST_ATTEMPTS);

const TRIAL = z.object({ tests: z.int().check(z.gte(1), z.lte(MOST_ATTEMPTS)) });

export function ZeroSuccesses() {
  const {
    value: { tests },
    update,
  } = useWork('zero', TRIAL, { tests: 10 });
  return (
    <Section
      title="“We tested it, and nothing got through”"
      lead="A clean run does not show that the rate is zero. It only rules out rates so high that a clean run would have been a surprise."
      aside={
        <NumberField
          label="Tests with no success"
          scale={TESTS}
          value={tests}
          onChange={(to) => update({ tests: to })}
        />
      }
    >
      <Columns>
        <div className="card">
          <p role="status" aria-label="Bound" className={styles.answer}>
            0 successes in {counted(tests, 'test')} still allows a true rate of{' '}
            <strong>{finePercent(upperBound(tests))}</strong>.
          </p>
          <ol className={styles.steps}>
            <li>
              At a true rate p, all n tests fail with chance{' '}
              <code className={styles.sum}>
                <b>(1 − p)ⁿ</b>
              </code>
            </li>
            <li>Call that a surprise if it is under 5%.</li>
            <li>
              The highest rate that is no surprise:
              <code className={styles.sum}>
                <b>
                  p = 1 − 0.05<sup>1/{grouped(tests)}</sup>
                </b>
              </code>
            </li>
          </ol>
          <p className={styles.small}>
            This is a one-sided 95% bound. It holds only for attacks like the ones you tested, tried
            independently.
          </p>
        </div>
        <CurveCard
          title="The bound falls slowly, and never to zero"
          note="Highest rate that a clean run allows"
          curves={[{ label: 'Bound', tone: 'harm', at: upperBound }]}
          unit="test"
          most={Math.max(1000, tests)}
          height={150}
        />
      </Columns>
    </Section>
  );
}
