import type { LoadedExercise } from '../../content/exercises.ts';
import styles from './Prose.module.css';

export function Types({ api, open }: { api: string; open?: boolean }) {
  return (
    <details open={open} className={styles.types}>
      <summary>
        The types in <code>api.ts</code>
      </summary>
      <pre>{api.trim()}</pre>
    </details>
  );
}

export function Brief({ exercise: { Task, api } }: { exercise: LoadedExercise }) {
  return (
    <>
      <div className={styles.task}>
        <Task />
      </div>
      <Types api={api} />
    </>
  );
}
