import { LIMITS } from '../../engine/limits.ts';
import { viewRunner } from '../../stage/runner.ts';
import { useJob, type Job } from '../../stage/use-job.ts';
import { grouped } from '../../ui/format.ts';

const MOST_SECONDS = 10;

/** Inspects a learner's text in the worker, so that no text can freeze the page. */
export function useInspection<T>(text: string, job: Job<T>) {
  const isTooLong = new Blob([text]).size > LIMITS.textBytes;
  const result = useJob(viewRunner, isTooLong ? undefined : job, MOST_SECONDS);
  return isTooLong
    ? {
        ...result,
        error: `That is over the limit of ${grouped(LIMITS.textBytes / 1000)} kB. Your text is still in the box.`,
      }
    : result;
}
