import type { Exercise } from '../../content/types.ts';
import type { Grade } from '../../sandbox/grader.ts';
import { Check } from './Check.tsx';
import styles from './Grade.module.css';
import { Logs, TrialView } from './TrialView.tsx';

interface Props {
  exercise: Exercise;
  grade?: Grade;
  /** From memory, the examples would give the task away. */
  withExamples: boolean;
}

export function GradeView({ exercise: { examples, names }, grade, withExamples }: Props) {
  // Failures come first, and one of them is open.
  const rules = grade?.rules.toSorted((a, b) => Number(!a.smallest) - Number(!b.smallest)) ?? [];
  return (
    <div className={styles.lists}>
      {!!grade?.logs.length && (
        <dl className={styles.trial}>
          <Logs lines={grade.logs} />
        </dl>
      )}
      {rules.length > 0 && (
        <section>
          <h3>What is graded</h3>
          <ul aria-label="Rules">
            {rules.map(({ id, title, why, passed, total, smallest }, index) => (
              <Check
                key={id}
                passed={!smallest}
                title={title}
                note={`${passed} of ${total}`}
                open={index === 0 && !!smallest}
              >
                <p>{why}</p>
                {smallest && (
                  <>
                    <p className="muted">The smallest failing input found:</p>
                    <TrialView names={names} trial={smallest} />
                  </>
                )}
              </Check>
            ))}
          </ul>
        </section>
      )}
      {withExamples && (
        <section>
          <h2>Examples</h2>
          <ul aria-label="Examples">
            {examples.map((example, index) => {
              const trial = grade?.examples[index];
              return (
                <Check
                  key={example.title}
                  passed={trial?.passed}
                  title={example.title}
                  open={!grade && index === 0}
                >
                  <TrialView names={names} trial={trial ?? example} />
                </Check>
              );
            })}
          </ul>
        </section>
      )}
    </div>
  );
}
