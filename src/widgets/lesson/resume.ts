import { lessons } from '../../content/library.ts';
import { isFinished, readStep } from '../../state/progress/course.ts';
import { linkToStep } from './answers.ts';

/** The step last opened or, if that ended a finished lesson, the start of the next unfinished one. */
function placeToContinue() {
  const [last] = lessons
    .flatMap((lesson) =>
      lesson.steps.map((step) => ({ lesson, step, at: readStep(lesson.id, step.id)?.at ?? 0 })),
    )
    .filter(({ at }) => at > 0)
    .sort((a, b) => b.at - a.at);
  if (!last || last.step !== last.lesson.steps.at(-1) || !isFinished(last.lesson.id)) return last;
  const lesson = lessons.find(({ id }) => !isFinished(id));
  const step = lesson?.steps.find(({ id }) => !readStep(lesson.id, id)) ?? lesson?.steps[0];
  return lesson && step && { lesson, step };
}

/** The way back into the course, for a learner who is partway through it. */
export function resumeLink() {
  const place = placeToContinue();
  return (
    place && {
      href: linkToStep(place.lesson.id, place.step.id),
      text: `Continue lesson ${lessons.indexOf(place.lesson) + 1}`,
      step: place.step.title,
    }
  );
}
