import * as z from 'zod/mini';
import { openSaved, PROGRESS_FORMAT as FORMAT } from '../saved-file.ts';
import { entryOf, VERSION } from '../stored.ts';
import { progressIn, type Progress } from './snapshot.ts';

export const MOST_BYTES = 5_000_000;

const body = z.object({
  entries: z.record(z.string(), z.unknown()),
  aside: z._default(z.record(z.string(), z.string()), {}),
});

export function toFile({ entries, aside }: Progress): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, entries, aside }, null, 1);
}

/** An entry that is damaged goes aside, and the rest still load. */
export function fromFile(text: string): { progress: Progress } | { problem: string } {
  const opened = openSaved(text, {
    format: FORMAT,
    version: VERSION,
    notThis: () => 'It is not a progress file from this lab.',
  });
  if ('problem' in opened) return opened;
  const { data } = body.safeParse(opened.json);
  if (!data) return { problem: 'Its list of entries is missing or damaged.' };
  const texts = Object.entries(data.entries).map(([key, value]) => {
    const isEntry = typeof value === 'object' && value !== null && !Array.isArray(value);
    return [key, JSON.stringify(isEntry ? { version: VERSION, ...value } : value)] as const;
  });
  const { entries, aside } = progressIn(texts);
  // A damaged entry may have the same key as something that was already aside.
  const kept = new Map(Object.entries(data.aside));
  for (const [key, damaged] of Object.entries(aside)) {
    let place = key;
    for (let count = 2; kept.has(place); count++) place = `${entryOf(key)}.unread-${count}`;
    kept.set(place, damaged);
  }
  return { progress: { entries, aside: Object.fromEntries(kept) } };
}
