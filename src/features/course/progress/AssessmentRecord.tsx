import assessment from 'content:assessment';
import { href, withQuery } from '../../../content/routes.ts';
import { KINDS } from '../../../state/progress/kinds.ts';
import { readStored } from '../../../state/stored.ts';
import { marksOf } from '../../../teaching/assessment.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import styles from './Progress.module.css';

const QUESTIONS = assessment.systems.flatMap(({ questions }) => questions);

export function AssessmentRecord() {
  const { attempts = [], open } = readStored('assessment.closing', KINDS.assessment) ?? {};
  return (
    <div className={classes('card', styles.stack)}>
      {attempts.length === 0 && <p className="muted">Not taken yet.</p>}
      {attempts.map(({ day, answers }, index) => {
        const { right, total, passes } = marksOf(QUESTIONS, answers);
        return (
          <p key={index}>
            <strong>
              {right} of {total}
            </strong>
            , {passes ? 'a pass' : 'not a pass yet'}{' '}
            <span className="muted">
              · try {index + 1}, on {day} ·
            </span>{' '}
            <a href={withQuery(href('assessment'), `try=${index + 1}`)}>
              Report<span className="unseen"> on try {index + 1}</span>
            </a>
          </p>
        );
      })}
      <p>
        <ButtonLink href={href('assessment')}>
          {open ? 'Go on with it' : attempts.length > 0 ? 'See your report' : 'Take it'}
        </ButtonLink>
      </p>
    </div>
  );
}
