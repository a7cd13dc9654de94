import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { Engine } from './engine.worker.ts';
import type { Runner } from './runner.ts';

export type Job<T> = (engine: Remote<Engine>) => Promise<T>;

interface Ended<T> {
  job?: Job<T>;
  value?: T;
  error?: string;
}

/**
 * Runs a long job whenever it changes. The last value stays until the next arrives. Each runner
 * serves one caller, since stopping it stops everything in it. Passing no job cancels.
 */
export function useJob<T>(runner: Runner, job?: Job<T>, seconds?: number) {
  const [ended, setEnded] = useState<Ended<T>>({});
  useEffect(() => {
    if (!job) return;
    const unwanted = new AbortController();
    const { signal } = unwanted;
    runner.askAlone(job, signal, seconds).then(
      (value) => signal.aborted || setEnded({ job, value }),
      (error: unknown) => signal.aborted || setEnded({ job, error: (error as Error).message }),
    );
    return () => unwanted.abort();
  }, [runner, job, seconds]);

  if (!job) return { pending: false };
  const pending = ended.job !== job;
  return { value: ended.value, error: pending ? undefined : ended.error, pending };
}
