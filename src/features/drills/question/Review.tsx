import type { Question } from '../../../content/drill-schema.ts';
import { secondsToSay, WORDS_A_MINUTE } from '../../../content/speech.ts';
import { useAllowance } from '../../../state/progress/clock.ts';
import { useAnswer, type Attempt } from '../../../state/progress/drills.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { asClock } from '../../../ui/format.ts';
import { Tally } from '../../../ui/Tally.tsx';
import shared from '../../../widgets/activities/Activity.module.css';
import { Mark } from '../../../widgets/activities/Mark.tsx';
import { StepLink } from '../../../widgets/lesson/StepLink.tsx';
import { StageLink } from '../../../widgets/StageLink.tsx';
import { pointsIn } from '../standing.ts';
import { FollowUps } from './FollowUps.tsx';
import styles from './Question.module.css';
import { Recording } from './Recording.tsx';

const when = (at: number) =>
  new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function Said({ text, aloud }: Attempt) {
  return text ? (
    <p className={classes(shared.prose, styles.said)}>{text}</p>
  ) : (
    <p className="muted">{aloud ? 'Said aloud.' : 'No answer was given.'}</p>
  );
}

/** The latest attempt at a question, beside what a strong answer holds. */
export function Review({ question }: { question: Question }) {
  const { id, points, strong, short, wrongTurns, run, step, seconds } = question;
  const {
    value: { attempts },
    amend,
  } = useAnswer(id);
  const limit = useAllowance().allowed(seconds);
  const attempt = attempts.at(-1);
  if (!attempt) return null;

  const { ticks } = attempt;
  return (
    <div className={styles.review}>
      <div className={shared.stack}>
        <section aria-label="What you said" className={classes('card', shared.stack)}>
          <h2 className={shared.prose}>
            <strong>{question.question}</strong>
          </h2>
          {question.setting.length > 0 && (
            <details>
              <summary className="muted">The setting</summary>
              <p className={shared.prose}>{question.setting.join('\n\n')}</p>
            </details>
          )}
          <Said {...attempt} />
          {attempt.recorded && <Recording question={id} />}
          <p className={shared.small}>
            You took {asClock(attempt.seconds)}
            {attempt.seconds > limit && `, which is ${asClock(attempt.seconds - limit)} over`}.
          </p>
        </section>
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
        <FollowUps question={question} />
        {attempts.length > 1 && (
          <section aria-label="Earlier attempts" className={classes('card', shared.stack)}>
            <h2>Earlier attempts</h2>
            {attempts
              .slice(0, -1)
              .toReversed()
              .map((each, index) => (
                <details key={each.at} open={index === 0}>
                  <summary>
                    {when(each.at)} · {asClock(each.seconds)} ·{' '}
                    <Tally count={pointsIn(question, each)} total={points.length} />
                  </summary>
                  <Said {...each} />
                </details>
              ))}
          </section>
        )}
      </div>
      <div className={shared.stack}>
        <section aria-label="A strong answer" className={classes('card', shared.stack)}>
          <h2>In one sentence</h2>
          <p className={styles.short}>{short}</p>
          <h2>
            A strong answer{' '}
            <span className="muted">
              · {asClock(secondsToSay(strong.join(' ')))} at {WORDS_A_MINUTE} words a minute
            </span>
          </h2>
          {strong.map((text) => (
            <p key={text} className={shared.prose}>
              {text}
            </p>
          ))}
        </section>
        <section aria-label="On the stage" className={classes('card', shared.stack)}>
          <p>{run.says}</p>
          <p className={shared.row}>
            <StageLink look="primary" scenario={run.scenario} setup={run.setup} path={run.path}>
              See it run
            </StageLink>
            <span>
              Taught in <StepLink to={step} />
            </span>
          </p>
        </section>
        <section aria-label="Wrong turns" className={classes('card', shared.stack)}>
          <h2>The usual wrong turns</h2>
          {wrongTurns.map(({ says, why }) => (
            <p key={says}>
              <Mark right={false}>“{says}”</Mark> {why}
            </p>
          ))}
        </section>
      </div>
    </div>
  );
}
