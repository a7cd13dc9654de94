import { dequal } from 'dequal';
import { useEffect, useState } from 'react';
import type { SearchProgress } from '../engine/attacker/search.ts';
import { ask, recall } from './ask.ts';
import type { ArgsOf, JobName, ResultOf } from './table.ts';

/** How a job stands, whatever its result is. */
export interface JobState {
  pending: boolean;
  error?: string;
  progress?: SearchProgress;
  isCancelled: boolean;
  cancel: () => void;
  restart: () => void;
}

export interface Job<Name extends JobName> extends JobState {
  /** The latest result, which stays until the next arrives. */
  value?: ResultOf<Name>;
  /** The arguments that `value` is for. While a job is pending, those are the earlier ones. */
  given?: ArgsOf<Name>;
}

interface Turn<Args> {
  args?: Args;
  isCancelled?: boolean;
}

/** Runs a job whenever its arguments differ, so they need no memo. With none, it runs nothing. */
export function useJob<Name extends JobName>(name: Name, args?: ArgsOf<Name>): Job<Name> {
  const [turn, setTurn] = useState<Turn<ArgsOf<Name>>>({ args });
  if (!dequal(turn.args, args)) setTurn({ args });

  const [shown, setShown] = useState<{ value: ResultOf<Name>; given: ArgsOf<Name> }>();
  const [news, setNews] = useState<{ turn: object; error?: string; progress?: SearchProgress }>();
  const given = turn.isCancelled ? undefined : turn.args;
  // A remembered result is drawn in the same frame as the change that asks for it.
  const ready = given && shown?.given !== given ? recall(name, given) : undefined;
  const latest = ready && given ? { value: ready.value, given } : shown;
  if (latest !== shown) setShown(latest);

  useEffect(() => {
    if (!given) return;
    const left = new AbortController();
    const { signal } = left;
    ask(name, given, { signal, onProgress: (progress) => setNews({ turn, progress }) }).then(
      (value) =>
        signal.aborted || setShown((now) => (now?.given === given ? now : { value, given })),
      (error: unknown) => signal.aborted || setNews({ turn, error: (error as Error).message }),
    );
    return () => left.abort();
  }, [name, given, turn]);

  const { error, progress } = news?.turn === turn ? news : {};
  return {
    ...(given && !error && latest),
    pending: !!given && !error && latest?.given !== given,
    error,
    progress,
    isCancelled: !!turn.isCancelled,
    cancel: () => setTurn({ args, isCancelled: true }),
    restart: () => setTurn({ args }),
  };
}
