import { useState } from 'react';
import { lessons } from '../../../content/library.ts';
import { href } from '../../../content/routes.ts';
import { reset } from '../../../state/progress/reset.ts';
import { useProgress } from '../../../state/progress/snapshot.ts';
import { Button, ButtonLink } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Section.tsx';
import { CourseHead } from '../CourseHead.tsx';
import { AssessmentRecord } from './AssessmentRecord.tsx';
import { KeptAside } from './KeptAside.tsx';
import { LessonRecord } from './LessonRecord.tsx';
import { Practice } from './Practice.tsx';
import { Resets } from './Resets.tsx';
import { Transfer } from './Transfer.tsx';

export default function ProgressPage() {
  const progress = useProgress();
  const isEmpty = Object.keys({ ...progress.entries, ...progress.aside }).length === 0;
  const [isRefused, setRefused] = useState(false);
  const resetSome = (what: string, isChosen?: (key: string) => boolean) =>
    setRefused(!reset({ what }, isChosen));
  return (
    <>
      <CourseHead
        title="Your progress"
        aside={
          isEmpty && (
            <ButtonLink large look="primary" href={href('step', 'first-attack')}>
              Start the first lesson
            </ButtonLink>
          )
        }
      >
        {isEmpty && 'Nothing is saved yet. '}
        Progress is kept in this browser and sent nowhere. Clearing the browser’s data removes it,
        so export a copy if it matters to you.
      </CourseHead>
      <Resets progress={progress} isRefused={isRefused} />
      <Section
        title="Lessons"
        lead="Only your first prediction at each step is counted. A wrong one is useful: it shows you which idea to look at again."
      >
        <ul className="card">
          {lessons.map((lesson) => (
            <LessonRecord key={lesson.id} lesson={lesson} onReset={resetSome} />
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
            <Button idle={isEmpty} onClick={() => resetSome('everything')}>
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
