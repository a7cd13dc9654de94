import * as z from 'zod/mini';
import { forgetRecordings } from '../recordings.ts';
import { putText, readStored, saveStored, storedTexts } from '../stored.ts';
import { bringIn } from './merge.ts';
import { isProgressKey, progressIn, TRASH } from './snapshot.ts';

/** What each reset removed, oldest first. It stays until it is put back or deleted for good. */
const trashSchema = z.object({
  resets: z.array(z.object({ what: z.string(), texts: z.record(z.string(), z.string()) })),
});

export const readResets = () => readStored(TRASH, trashSchema)?.resets ?? [];

function belongsTo(lesson: string, key: string): boolean {
  const [kind = '', id] = key.split('.');
  return ['step', 'lesson', 'card'].includes(kind) && id === lesson;
}

/** With no lesson, resets everything. */
export function reset(what: string, lesson?: string): void {
  const texts = [...storedTexts()].filter(([key]) =>
    lesson ? belongsTo(lesson, key) : isProgressKey(key),
  );
  // Removing first makes room for the copy, even when storage is full.
  for (const [key] of texts) putText(key, null);
  saveStored(TRASH, trashSchema, {
    resets: [...readResets(), { what, texts: Object.fromEntries(texts) }],
  });
}

export function undoReset(): void {
  const resets = readResets();
  saveStored(TRASH, trashSchema, { resets: resets.slice(0, -1) });
  bringIn(progressIn(Object.entries(resets.at(-1)?.texts ?? {})));
}

export function forgetResets(): void {
  putText(TRASH, null);
  void forgetRecordings((question) => storedTexts().has(`answer.${question}`));
}

/** For a shared computer. Unlike a reset, it keeps nothing to put back. */
export async function clearEverything(): Promise<void> {
  for (const key of storedTexts().keys()) putText(key, null);
  await forgetRecordings(() => false);
}
