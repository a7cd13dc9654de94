import { lessons } from '../../content/library.ts';
import type { LessonEntry } from '../../content/types.ts';
import { finishLesson } from '../../state/progress/course.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { linkToStep } from './answers.ts';
import styles from './StepPlayer.module.css';

interface Props {
  lesson: LessonEntry;
  index: number;
  /** Next always works, but stands out only once the step's question is answered. */
  ready: boolean;
}

export function StepNav({ lesson, index, ready }: Props) {
  const [previous, next] = [lesson.steps[index - 1], lesson.steps[index + 1]];
  const following = lessons[lessons.indexOf(lesson) + 1];
  const onward = following ? `#/course/${following.id}` : '#/course';
  return (
    <div className={styles.nav}>
      {previous && <ButtonLink href={linkToStep(lesson.id, previous.id)}>Back</ButtonLink>}
      <ButtonLink
        look={ready ? 'primary' : 'plain'}
        href={next ? linkToStep(lesson.id, next.id) : onward}
        onClick={next ? undefined : () => finishLesson(lesson)}
      >
        {next ? 'Next' : following ? 'Finish and go on' : 'Finish'} <Icon name="arrow" />
      </ButtonLink>
      <span className={styles.progress} aria-hidden="true">
        {lesson.steps.map(({ id }, each) => (
          <span key={id} data-reached={each <= index} />
        ))}
      </span>
    </div>
  );
}
