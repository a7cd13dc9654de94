import type { JobState } from '../jobs/use-job.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import styles from './panels/Panel.module.css';

/** A search's progress with a way to cancel it or, once it has failed, a way to start again. */
export function Searching({ job }: { job: JobState }) {
  if (job.error ?? job.isCancelled) {
    return (
      <Notice action={<Button onClick={job.restart}>Search again</Button>}>
        {job.error ?? 'The search was cancelled, so it says nothing about this setup.'}
      </Notice>
    );
  }
  return (
    job.pending && (
      <div className={styles.progress}>
        <progress aria-label="Search progress" value={job.progress?.done} />
        <Button look="text" onClick={job.cancel}>
          Cancel
        </Button>
      </div>
    )
  );
}
