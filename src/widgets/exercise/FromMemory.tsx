import type { LoadedExercise } from '../../content/exercises.ts';
import type { Draft } from '../../state/progress/drafts.ts';
import { Button } from '../../ui/Button.tsx';
import { Types } from './Brief.tsx';
import { Clock, MINUTES } from './Clock.tsx';
import styles from './Exercise.module.css';

interface Props {
  exercise: LoadedExercise;
  draft: Draft;
  onStart: () => void;
}

export function FromMemory({ exercise, draft: { startedAt, seconds }, onStart }: Props) {
  return (
    <div className={styles.stack}>
      <p className={styles.story}>
        As in an interview: the signature, {MINUTES} minutes and no task text. The clock starts when
        you type. When it runs out, nothing is taken away.
      </p>
      {startedAt === undefined ? (
        <p role="timer" aria-label="Time left" className={styles.idle}>
          {MINUTES}:00
        </p>
      ) : (
        <>
          <Clock startedAt={startedAt} seconds={seconds} />
          <p>
            <Button onClick={onStart}>Start again</Button>
          </p>
        </>
      )}
      <Types api={exercise.api} open />
    </div>
  );
}
