import { lessons } from '../../content/library.ts';
import type { LessonEntry } from '../../content/types.ts';
import { finishLesson } from '../../state/progress/course.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { linkToStep } from './answers.ts';
import styles from './StepPlayer.module.css';

/** Where a step stands in a run of them: its own lesson, or a teacher's plan. */
export interface Way {
  title: string;
  index: number;
  count: number;
  back?: string;
  next: string;
  onward: string;
  onLeave?: () => void;
}

export function wayThrough(lesson: LessonEntry, step: string): Way {
  const { id, title, steps } = lesson;
  const index = steps.findIndex((each) => each.id === step);
  const [previous, next] = [steps[index - 1], steps[index + 1]];
  const number = lessons.indexOf(lesson) + 1;
  const following = lessons[number];
  const way = {
    title: `${number}. ${title}`,
    index,
    count: steps.length,
    back: previous && linkToStep(id, previous.id),
  };
  return next
    ? { ...way, next: linkToStep(id, next.id), onward: 'Next' }
    : {
        ...way,
        next: following ? `#/course/${following.id}` : '#/progress',
        onward: following ? 'Finish and go on' : 'Finish the course',
        onLeave: () => finishLesson(lesson),
      };
}

/** Next always works, but stands out only once the step is `ready`, with its question answered. */
export function StepNav({ way, ready }: { way: Way; ready: boolean }) {
  const { index, count, back, next, onward, onLeave } = way;
  return (
    <div className={styles.nav}>
      {back && <ButtonLink href={back}>Back</ButtonLink>}
      <ButtonLink look={ready ? 'primary' : 'plain'} href={next} onClick={onLeave}>
        {onward} <Icon name="arrow" />
      </ButtonLink>
      <span className={styles.progress} aria-hidden="true" data-long={count > 20}>
        {Array.from({ length: count }, (_, each) => (
          <span key={each} data-reached={each <= index} />
        ))}
      </span>
    </div>
  );
}
