import { dequal } from 'dequal';
import * as z from 'zod/mini';
import { forgetRecordings } from '../recordings.ts';
import { isUnsaved, putText, readStored, saveStored, storedTexts } from '../stored.ts';
import { clearTab } from '../tab.ts';
import { bringIn } from './merge.ts';
import { isProgressKey, progressIn, TRASH, type Progress } from './snapshot.ts';

const removal = z.object({
  what: z.string(),
  /** True if it was one thing deleted, rather than progress reset. */
  deleted: z.optional(z.boolean()),
  texts: z.record(z.string(), z.string()),
});

/** What one reset removed. It stays until it is put back or deleted for good. */
export type Reset = z.infer<typeof removal>;

const trashSchema = z.object({ resets: z.array(removal) });

/** Oldest first. */
export const readResets = () => readStored(TRASH, trashSchema)?.resets ?? [];

function saveResets(resets: Reset[]): void {
  if (resets.length > 0) saveStored(TRASH, trashSchema, { resets });
  else putText(TRASH, null);
}

export function belongsTo(lesson: string, key: string): boolean {
  const [kind = '', id] = key.split('.');
  return ['step', 'work', 'lesson', 'card'].includes(kind) && id === lesson;
}

/** Moves entries to the trash. If storage has no room for the copy, it moves none and gives nothing. */
export function reset(
  about: Omit<Reset, 'texts'>,
  isChosen: (key: string) => boolean = isProgressKey,
): Reset | undefined {
  const texts = [...storedTexts()].filter(([key]) => isChosen(key));
  const [earlier, wasUnsaved] = [readResets(), isUnsaved()];
  const made = { ...about, texts: Object.fromEntries(texts) };
  // Removing first makes room for the copy.
  for (const [key] of texts) putText(key, null);
  saveResets([...earlier, made]);
  if (wasUnsaved || !isUnsaved()) return made;
  saveResets(earlier);
  for (const [key, text] of texts) putText(key, text);
  return undefined;
}

export const progressOf = ({ texts }: Reset): Progress => progressIn(Object.entries(texts));

/** False if another tab has already taken it out. */
function takeOut(one: Reset): boolean {
  const resets = readResets();
  const place = resets.findLastIndex((each) => dequal(each, one));
  if (place >= 0) saveResets(resets.toSpliced(place, 1));
  return place >= 0;
}

/** The earlier work goes back in use. Work done since joins it, or goes aside where they clash. */
export function undoReset(one: Reset): void {
  if (takeOut(one)) bringIn(progressOf(one), 'theirs');
}

export function forgetReset(one: Reset): void {
  takeOut(one);
  const keys = [
    ...storedTexts().keys(),
    ...readResets().flatMap(({ texts }) => Object.keys(texts)),
  ];
  void forgetRecordings((question) => keys.includes(`answer.${question}`));
}

/** For a shared computer. Unlike a reset, it keeps nothing to put back. */
export async function clearEverything(): Promise<void> {
  for (const key of storedTexts().keys()) putText(key, null);
  clearTab();
  await forgetRecordings(() => false);
}
