import { lessons } from '../../content/library.ts';
import type { LessonEntry } from '../../content/types.ts';
import { isFinished, readCard, readStep } from '../../state/progress/course.ts';

export const seenIn = ({ id, steps }: LessonEntry) =>
  steps.filter((step) => readStep(id, step.id)).length;

/** The step last opened or, if that ended a finished lesson, the start of the next unfinished one. */
export function placeToContinue():
  { lesson: LessonEntry; step: LessonEntry['steps'][number] } | undefined {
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

/** Every card that is on the schedule, soonest first. */
export function scheduledCards() {
  return lessons
    .flatMap((lesson) =>
      lesson.cards.flatMap((id) => {
        const saved = readCard(lesson.id, id);
        return saved ? [{ lesson, id, ...saved }] : [];
      }),
    )
    .sort((a, b) => a.due.localeCompare(b.due));
}
