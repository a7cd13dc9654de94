import { use } from 'react';
import { lessons, loadLesson } from '../../content/library.ts';
import { NotFound } from '../../ui/NotFound.tsx';
import { StepPlayer } from '../../widgets/lesson/StepPlayer.tsx';

export default function LessonPage({ params }: { params: { lesson: string; step?: string } }) {
  const lesson = lessons.find(({ id }) => id === params.lesson.toLowerCase());
  const steps = lesson && use(loadLesson(lesson.id));
  if (!steps) return <NotFound kind="lesson" />;

  const wanted = params.step?.toLowerCase();
  const step = wanted ? steps.find(({ id }) => id === wanted) : steps[0];
  if (!step) return <NotFound kind="step" />;
  return <StepPlayer key={`${lesson.id}/${step.id}`} lesson={lesson} step={step} />;
}
