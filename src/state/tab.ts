import { useMemo } from 'react';
import type * as z from 'zod/mini';
import { create } from 'zustand';
import { parseEntry, textFor } from './stored.ts';

// For what a reload must not lose, but which should not outlast the tab or go into an export:
// other people's results, pasted mail, and forms that have not been sent.

const PREFIX = 'injection-lab.tab.';

/** What this page has written, which stands even if the browser would not store it. */
const useWritten = create<Partial<Record<string, { text: string; isStored: boolean }>>>(() => ({}));

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const storedText = (key: string) => attempt(() => sessionStorage.getItem(PREFIX + key)) ?? null;

export function clearTab(): void {
  const keys = attempt(() => Object.keys(sessionStorage)) ?? [];
  for (const key of keys) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  useWritten.setState({}, true);
}

/** `isStored` is false when the value would not survive a reload, because it is too large. */
export function useInTab<T extends object>(key: string, schema: z.ZodMiniType<T>, blank: T) {
  const text = useWritten((written) => written[key]?.text ?? storedText(key));
  const isStored = useWritten((written) => written[key]?.isStored ?? true);
  const value = useMemo(() => parseEntry(text, schema), [text, schema]);

  function update(part: Partial<T> | ((now: T) => Partial<T>)): void {
    const now = parseEntry(useWritten.getState()[key]?.text ?? storedText(key), schema) ?? blank;
    const next = textFor({ ...now, ...(typeof part === 'function' ? part(now) : part) });
    // Removing first means that a reload never brings back an older value.
    attempt(() => sessionStorage.removeItem(PREFIX + key));
    attempt(() => sessionStorage.setItem(PREFIX + key, next));
    useWritten.setState({ [key]: { text: next, isStored: storedText(key) !== null } });
  }
  return { value: value ?? blank, update, isStored };
}
