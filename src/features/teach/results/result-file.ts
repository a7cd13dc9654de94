import * as z from 'zod/mini';
import { DAY } from '../../../state/progress/days.ts';

const FORMAT = 'injection-lab-result';
const VERSION = 1;
export const MOST_BYTES = 200_000;
export const LONGEST_NAME = 80;

const words = z.record(z.string(), z.string());
const header = z.object({ format: z.string(), version: z.number() });

const body = z.object({
  /** Made up by the learner's browser, to tell two people of one name apart. */
  id: z.string(),
  name: z.string().check(z.trim(), z.minLength(1), z.maxLength(LONGEST_NAME)),
  saved: z.string().check(z.regex(DAY)),
  /** The steps that were set, as `LESSON/STEP`. */
  assigned: z.array(z.string()),
  /** Those that were opened, with the first prediction or sort. */
  steps: z.record(
    z.string(),
    z.object({ choice: z.optional(z.string()), sorted: z.optional(words) }),
  ),
  /** The first label given to each segment, by scenario. */
  labels: z.record(z.string(), words),
});

export type Result = z.infer<typeof body>;

export const toResultFile = (result: Result) =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...result }, null, 1);

export function fromResultFile(text: string): { result: Result } | { problem: string } {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { problem: 'It is not valid JSON. It may be cut short, or be some other kind of file.' };
  }
  const { data: head } = header.safeParse(json);
  if (head?.format === 'injection-lab-progress')
    return {
      problem: 'It is a learner’s whole progress. Ask for the result file from the class link.',
    };
  if (head?.format !== FORMAT) return { problem: 'It is not a result file from this lab.' };
  if (head.version !== VERSION)
    return {
      problem: `It is in format ${head.version}, and this release reads format ${VERSION}.`,
    };
  const { data: result, error } = body.safeParse(json);
  return result
    ? { result }
    : { problem: `Its “${String(error.issues[0]?.path[0])}” is missing or damaged.` };
}
