import { useEffect, useState } from 'react';

export interface Answer<Q, T> {
  /** The last answer, kept on screen while the next is worked out, and the question it is for. */
  latest?: { question: Q; value: T };
  error?: string;
  pending: boolean;
}

/** Asks whenever the question changes, and drops answers that come too late. */
export function useAnswer<Q, T>(question: Q, ask: (question: Q) => Promise<T>): Answer<Q, T> {
  const [state, setState] = useState<{ question: Q; value: T } | { question: Q; error: string }>();
  useEffect(() => {
    let wanted = true;
    ask(question).then(
      (value) => wanted && setState({ question, value }),
      (error: unknown) => wanted && setState({ question, error: (error as Error).message }),
    );
    return () => {
      wanted = false;
    };
  }, [question, ask]);

  const pending = state?.question !== question;
  if (state && 'value' in state) return { latest: state, pending };
  return { error: pending ? undefined : state?.error, pending };
}
