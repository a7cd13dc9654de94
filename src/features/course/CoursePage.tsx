import { lessons } from '../../content/library.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { PageHead } from '../../ui/PageHead.tsx';
import styles from './CoursePage.module.css';

export default function CoursePage() {
  return (
    <>
      <PageHead eyebrow="Predict, run, explain" title="The course">
        <p>
          One skill: assume the model obeys hostile text, work out what it can then reach, and close
          each harm in code. Start at any step.
        </p>
      </PageHead>
      {lessons.map(({ id, title, summary, minutes, steps }, index) => (
        <Entry
          key={id}
          title={title}
          facts={`Lesson ${index + 1} · about ${minutes} minutes`}
          summary={summary}
          more={
            <ol className={styles.steps}>
              {steps.map((step) => (
                <li key={step.id}>
                  <a href={`#/course/${id}/${step.id}`}>{step.title}</a>
                </li>
              ))}
            </ol>
          }
        >
          <ButtonLink look="primary" large href={`#/course/${id}`}>
            Start the lesson<span className="unseen">: {title}</span>
          </ButtonLink>
        </Entry>
      ))}
    </>
  );
}
