import type { Question } from '../../../content/drill-schema.ts';
import { useAnswer } from '../../../state/progress/drills.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import shared from '../../../widgets/activities/Activity.module.css';
import drills from '../Drills.module.css';
import { usePhaseFocus } from '../use-phase-focus.ts';
import { AnswerBox } from './AnswerBox.tsx';
import { FollowUps } from './FollowUps.tsx';
import styles from './Question.module.css';
import { Review } from './Review.tsx';

interface Props {
  question: Question;
  /** An attempt that ended before this is history, and the question is asked afresh. */
  since: number;
  /** Holds back the marking, as an interviewer would. */
  blind?: boolean;
}

export function Practice({ question, since, blind }: Props) {
  const {
    value: { attempts, draft, startedAt },
    update,
  } = useAnswer(question.id);
  const isOpen =
    draft !== undefined || startedAt !== undefined || (attempts.at(-1)?.at ?? -1) < since;
  const frame = usePhaseFocus(isOpen);

  return (
    <div ref={frame} tabIndex={-1} className={classes(shared.stack, drills.frame)}>
      {isOpen ? (
        <AnswerBox {...{ question, blind }} />
      ) : blind ? (
        <div className={styles.answering}>
          {question.kind === 'design' ? (
            <div className={shared.stack}>
              <details className="card">
                <summary>The question, and what you said</summary>
                <p className={shared.prose}>
                  {[...question.setting, question.question, attempts.at(-1)?.text].join('\n\n')}
                </p>
              </details>
              <FollowUps blind question={question} />
            </div>
          ) : (
            <p className={classes('card', shared.prose)}>
              Your answer is saved. You will mark it at the end.
            </p>
          )}
        </div>
      ) : (
        <>
          <Review question={question} />
          <p>
            <Button large onClick={() => update({ draft: '' })}>
              Answer it again
            </Button>
          </p>
        </>
      )}
    </div>
  );
}
