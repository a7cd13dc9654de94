import assessment from 'content:assessment';
import { byId } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import { href } from '../../content/routes.ts';
import type { Saved } from '../../state/progress/kinds.ts';
import { marksOf, PASS_MARK } from '../../teaching/assessment.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { percent } from '../../ui/format.ts';
import layout from '../../ui/layout.module.css';
import { Mark } from '../../ui/Mark.tsx';
import { Tally } from '../../ui/Tally.tsx';
import { StepLink } from '../StepLink.tsx';
import styles from './Assessment.module.css';

const QUESTIONS = assessment.systems.flatMap(({ title, questions }) =>
  questions.map((question) => ({ ...question, system: title })),
);

interface Props {
  attempts: Saved<'assessment'>['attempts'];
  shown: number;
  onShow: (index: number) => void;
  again: string;
  onAgain: () => void;
}

export function Report({ attempts, shown, onShow, again, onAgain }: Props) {
  const { answers = {} } = attempts[shown] ?? {};
  const { right, total, missed, passes } = marksOf(QUESTIONS, answers);
  const skills = assessment.skills.map((skill) => ({
    ...skill,
    ...marksOf(
      QUESTIONS.filter((each) => each.skill === skill.id),
      answers,
    ),
  }));
  return (
    <div className={styles.paper}>
      <section aria-label="Your result" className={classes('card', layout.stack, styles.system)}>
        <h2>
          {right} of {total}: {passes ? 'a pass' : 'not a pass yet'}
        </h2>
        {attempts.length > 1 && (
          <select
            aria-label="Which try"
            value={shown}
            onChange={({ target }) => onShow(target.selectedIndex)}
          >
            {attempts.map((each, index) => (
              <option key={index} value={index}>
                Try {index + 1}, on {each.day}: {marksOf(QUESTIONS, each.answers).right} of {total}
              </option>
            ))}
          </select>
        )}
        <table aria-label="By skill">
          <tbody>
            {skills.map((skill) => (
              <tr key={skill.id}>
                <th scope="row">{skill.title}</th>
                <td>
                  <Tally count={skill.right} total={skill.total} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <p className={layout.small}>
          The pass mark of {percent(PASS_MARK)} is the lab’s own line, and certifies nothing.
          {attempts.length > 1 && ' The questions were the same, so trust your first score most.'}
        </p>
        <p className={layout.row}>
          <ButtonLink href={href('summary')}>The one-page summary</ButtonLink>
          <Button onClick={onAgain}>{again}</Button>
        </p>
      </section>
      <div className={layout.stack}>
        {missed.length === 0 && (
          <p className={classes('card', layout.prose)}>
            No misses. Take the summary to a real design review, and ask the same questions there.
          </p>
        )}
        {skills
          .filter((skill) => skill.missed.length > 0)
          .sort((a, b) => b.missed.length - a.missed.length)
          .map((skill) => (
            <section
              key={skill.id}
              aria-label={skill.title}
              className={classes('card', layout.stack)}
            >
              <h2>{skill.title}</h2>
              {skill.missed.map(({ id, system, question, choices, right: key, step }) => {
                const chosen = choices.find((each) => each.id === own(answers, id));
                const answer = byId(choices, key);
                return (
                  <div key={id} className={classes(layout.stack, styles.miss)}>
                    <p className={layout.prose}>
                      <strong>{system}.</strong> {question}
                    </p>
                    <p>
                      <Mark right={false}>
                        {chosen ? `You chose: ${chosen.text}.` : 'You left it blank.'}
                      </Mark>{' '}
                      {chosen?.reply}
                    </p>
                    <p>
                      <Mark right>{answer.text}.</Mark> {answer.reply}
                    </p>
                    <p>
                      Taught in <StepLink to={step} />
                    </p>
                  </div>
                );
              })}
            </section>
          ))}
      </div>
    </div>
  );
}
