import { lessons } from '../../../content/library.ts';
import { forgetResets, readResets, reset, undoReset } from '../../../state/progress/reset.ts';
import { useProgress, type Progress } from '../../../state/progress/snapshot.ts';
import { Button, ButtonLink } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { clipped } from '../../../ui/format.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Section.tsx';
import { CourseHead } from '../CourseHead.tsx';
import { AssessmentRecord } from './AssessmentRecord.tsx';
import { isOrphan } from './describe.ts';
import { LessonRecord } from './LessonRecord.tsx';
import { Practice } from './Practice.tsx';
import styles from './Progress.module.css';
import { Transfer } from './Transfer.tsx';

const MOST_SHOWN = { entries: 100, letters: 20_000 };

function WayBack() {
  const last = readResets().at(-1);
  return (
    last && (
      <div className={styles.wayBack}>
        <Notice
          action={
            <span className={styles.buttons}>
              <Button onClick={undoReset}>Put it back</Button>
              <Button look="quiet" onClick={forgetResets}>
                Delete for good
              </Button>
            </span>
          }
        >
          You reset {last.what}. A copy stays in this browser until you delete it.
        </Notice>
      </div>
    )
  );
}

function KeptAside({ entries, aside }: Progress) {
  const orphans = Object.entries(entries).filter(([key]) => isOrphan(key));
  const kept = [
    ...Object.entries(aside),
    ...orphans.map(([key, value]) => [key, JSON.stringify(value, null, 1)] as const),
  ];
  return (
    kept.length > 0 && (
      <Section
        title="Kept aside"
        lead="These are damaged, come from another release, are for content that has gone, or differed from yours in an import. The lab does not use them. It keeps them, and every export holds them."
      >
        <ul className={classes('card', styles.stack)}>
          {kept.slice(0, MOST_SHOWN.entries).map(([key, text]) => (
            <li key={key}>
              <details>
                <summary>
                  <code>{clipped(key, 80)}</code>
                </summary>
                <p className={styles.quote}>{clipped(text, MOST_SHOWN.letters)}</p>
              </details>
            </li>
          ))}
          {kept.length > MOST_SHOWN.entries && (
            <li>{kept.length - MOST_SHOWN.entries} more are in the export.</li>
          )}
        </ul>
      </Section>
    )
  );
}

export default function ProgressPage() {
  const progress = useProgress();
  const isEmpty = Object.keys({ ...progress.entries, ...progress.aside }).length === 0;
  return (
    <>
      <CourseHead
        title="Your progress"
        aside={
          isEmpty && (
            <ButtonLink large look="primary" href="#/course/first-attack">
              Start the first lesson
            </ButtonLink>
          )
        }
      >
        {isEmpty && 'Nothing is saved yet. '}
        Progress is kept in this browser and sent nowhere. Clearing the browser’s data removes it,
        so export a copy if it matters to you.
      </CourseHead>
      <WayBack />
      <Section
        title="Lessons"
        lead="Only your first prediction at each step is counted. A wrong one is useful: it shows you which idea to look at again."
      >
        <ul className="card">
          {lessons.map((lesson) => (
            <LessonRecord key={lesson.id} lesson={lesson} />
          ))}
        </ul>
      </Section>
      <Section
        title="The closing assessment"
        lead="The questions stay the same, so your first score says the most."
      >
        <AssessmentRecord />
      </Section>
      <Section
        title="Practice"
        lead="A scenario’s link opens the setup that met its challenge. An exercise’s opens your draft."
      >
        <Practice />
      </Section>
      <Section
        title="Move it, or start again"
        lead="Export a file here and import it in another browser. You see what an import will do before it does it."
        aside={
          <p>
            <Button idle={isEmpty} onClick={() => reset('everything')}>
              Reset everything
            </Button>
          </p>
        }
      >
        <Transfer progress={progress} />
      </Section>
      <KeptAside {...progress} />
    </>
  );
}
