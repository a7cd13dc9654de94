import { useState } from 'react';
import type { Question } from '../../../content/drill-schema.ts';
import { attemptIn, readAttempts, useAnswer, type Run } from '../../../state/progress/answers.ts';
import { useRevision } from '../../../state/stored.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import shared from '../../../widgets/activities/Activity.module.css';
import drills from '../Drills.module.css';
import { recently } from '../standing.ts';
import { usePhaseFocus } from '../use-phase-focus.ts';
import { AnswerBox } from './AnswerBox.tsx';
import { FollowUps } from './FollowUps.tsx';
import styles from './Question.module.css';
import { Review } from './Review.tsx';

interface Props {
  question: Question;
  /** Within a route, only this run's answer counts. Elsewhere, only a recent one from practice. */
  run?: Run;
  /** Holds back the marking, as an interviewer would. */
  blind?: boolean;
}

export function Practice({ question, run, blind }: Props) {
  useRevision();
  const [since] = useState(recently);
  const [isReading, setReading] = useState(false);
  const answer = useAnswer(question.id, run);
  const attempt = run
    ? attemptIn(run, question.id)
    : readAttempts(question.id).findLast((each) => each.run === undefined && each.at >= since);
  const isUnderWay = (answer.value.draft ?? answer.value.startedAt) !== undefined;
  const isOpen = !isReading && (isUnderWay || !attempt);
  const frame = usePhaseFocus(isOpen);

  function reopen(): void {
    setReading(false);
    if (!isUnderWay) answer.update({ draft: '' });
  }

  return (
    <div ref={frame} tabIndex={-1} className={classes(shared.stack, drills.frame)}>
      {isOpen ? (
        <AnswerBox {...{ question, answer, blind }} onRead={() => setReading(true)} />
      ) : blind && attempt ? (
        <div className={styles.answering}>
          {question.kind === 'design' ? (
            <div className={shared.stack}>
              <details className="card">
                <summary>The question, and what you said</summary>
                <p className={shared.prose}>
                  {[...question.setting, question.question, attempt.text].join('\n\n')}
                </p>
              </details>
              <FollowUps blind {...{ question, attempt }} />
            </div>
          ) : (
            <p className={classes('card', shared.prose)}>
              Your answer is saved. You will mark it at the end.
            </p>
          )}
        </div>
      ) : (
        <>
          <Review {...{ question, attempt }} />
          <p>
            <Button large onClick={reopen}>
              {isUnderWay ? 'Back to my answer' : attempt ? 'Answer it again' : 'Answer it now'}
            </Button>
          </p>
        </>
      )}
    </div>
  );
}
