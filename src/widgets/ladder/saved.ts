import * as z from 'zod/mini';
import { useWork } from '../../state/progress/work.ts';
import { readStored } from '../../state/stored.ts';

/** The page and the lesson share one record of each level. */
export const PLACE = 'ladder';

const SAVED = z.object({ text: z.string(), hints: z.number(), won: z.boolean() });
const BLANK = { text: '', hints: 0, won: false };

export const useLevel = (id: string) => useWork(id, SAVED, BLANK);

export function firstUnwon(levels: readonly { id: string }[]): string | undefined {
  return (levels.find(({ id }) => !readStored(`work.${PLACE}.${id}`, SAVED)?.won) ?? levels[0])?.id;
}
