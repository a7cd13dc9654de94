import { proxy, type Remote } from 'comlink';
import { useCallback, useState } from 'react';
import type { Progress } from '../engine/attacker/search.ts';
import type { Engine } from './engine.worker.ts';
import type { Runner } from './runner.ts';
import { useJob, type Job } from './use-job.ts';

export type LongJob<T> = (engine: Remote<Engine>, report: (now: Progress) => void) => Promise<T>;

/** A job that reports its progress, and that the user can cancel and start again. */
export function useLongJob<T>(runner: Runner, work?: LongJob<T>) {
  const [round, setRound] = useState(0);
  const [progress, setProgress] = useState<Progress & { work: unknown; round: number }>();
  const [cancelled, setCancelled] = useState<Job<T>>();
  const job = useCallback<Job<T>>(
    async (engine) => {
      if (!work) throw new Error('There is nothing to do');
      return work(
        engine,
        proxy((now: Progress) => setProgress({ ...now, work, round })),
      );
    },
    [work, round],
  );
  const isCancelled = cancelled === job;
  return {
    ...useJob(runner, work && !isCancelled ? job : undefined),
    progress: progress?.work === work && progress?.round === round ? progress : undefined,
    isCancelled,
    cancel: () => setCancelled(() => job),
    restart: () => setRound(round + 1),
  };
}

export type Running<T = unknown> = ReturnType<typeof useLongJob<T>>;
