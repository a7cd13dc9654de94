import type { Question } from '../../../content/schema/drill.ts';
import { amendAttempt, type GivenAnswer } from '../../../state/progress/answers.ts';
import { Button } from '../../../ui/Button.tsx';
import { Tally } from '../../../ui/Tally.tsx';
import { pointsIn } from '../standing.ts';
import styles from './Question.module.css';

/** The points of a strong answer, for the learner to mark their own against. */
export function Rubric({ question, attempt }: { question: Question; attempt: GivenAnswer }) {
  const { id, points } = question;
  const { at, ticks } = attempt;
  const amend = (part: Partial<GivenAnswer>) => amendAttempt(id, at, part);
  return (
    <div className="card">
      <fieldset className={styles.rubric}>
        <legend>
          <strong>Tick the points that you made.</strong> This is self-scored, so be strict.
        </legend>
        {points.map((point) => (
          <label key={point.id}>
            <input
              type="checkbox"
              checked={ticks.includes(point.id)}
              onChange={({ target }) =>
                amend({
                  unmarked: undefined,
                  ticks: target.checked
                    ? [...ticks, point.id]
                    : ticks.filter((each) => each !== point.id),
                })
              }
            />
            {point.text}
          </label>
        ))}
        <p role="status" aria-label="Self-score">
          <Tally count={pointsIn(question, attempt)} total={points.length} /> points{' '}
          {attempt.unmarked && (
            <Button look="text" onClick={() => amend({ unmarked: undefined })}>
              I made none of these
            </Button>
          )}
        </p>
      </fieldset>
    </div>
  );
}
