import { useMemo } from 'react';
import { ASIDE, parseEntry, storedTexts, useRevision } from '../stored.ts';
import { schemaFor } from './kinds.ts';

/** All of a learner's progress, in storage or in a file. */
export interface Progress {
  entries: Record<string, object>;
  /** Text that this release cannot read, or that an import would otherwise have replaced. */
  aside: Record<string, string>;
}

export const TRASH = 'trash';

export function isProgressKey(key: string): boolean {
  return key !== 'theme' && key !== TRASH;
}

export function progressIn(texts: Iterable<readonly [string, string]>): Progress {
  const [entries, aside]: [[string, object][], [string, string][]] = [[], []];
  for (const [key, text] of texts) {
    if (!isProgressKey(key)) continue;
    const value = ASIDE.test(key) ? undefined : parseEntry(text, schemaFor(key));
    if (value) entries.push([key, value]);
    else aside.push([key, text]);
  }
  return { entries: Object.fromEntries(entries), aside: Object.fromEntries(aside) };
}

export const readProgress = (): Progress => progressIn(storedTexts());

const readAt = (revision: number) => ({ ...readProgress(), revision });

/** Also draws its component again whenever anything is stored. */
export function useProgress(): Progress {
  const revision = useRevision();
  return useMemo(() => readAt(revision), [revision]);
}
