import * as z from 'zod/mini';
import { VERSION } from '../stored.ts';
import { progressIn, type Progress } from './snapshot.ts';

export const MOST_BYTES = 5_000_000;
const FORMAT = 'injection-lab-progress';

const header = z.object({ format: z.literal(FORMAT), version: z.number() });
const body = z.object({
  entries: z.record(z.string(), z.unknown()),
  aside: z._default(z.record(z.string(), z.string()), {}),
});

export function toFile({ entries, aside }: Progress): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, entries, aside }, null, 1);
}

/** An entry that is damaged goes aside, and the rest still load. */
export function fromFile(text: string): { progress: Progress } | { problem: string } {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { problem: 'It is not valid JSON. It may be cut short, or be some other kind of file.' };
  }
  const { data: head } = header.safeParse(json);
  if (!head) return { problem: 'It is not a progress file from this lab.' };
  if (head.version !== VERSION) {
    return {
      problem: `It is in format ${head.version}, and this release reads format ${VERSION}. Open it in a newer release.`,
    };
  }
  const { data } = body.safeParse(json);
  if (!data) return { problem: 'Its list of entries is missing or damaged.' };
  const texts = Object.entries(data.entries).map(([key, value]) => {
    const isEntry = typeof value === 'object' && value !== null && !Array.isArray(value);
    return [key, JSON.stringify(isEntry ? { version: VERSION, ...value } : value)] as const;
  });
  const { entries, aside } = progressIn(texts);
  return { progress: { entries, aside: { ...data.aside, ...aside } } };
}
