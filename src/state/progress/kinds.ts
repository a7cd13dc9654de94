import * as z from 'zod/mini';
import { typedCallsSchema } from '../../engine/call.ts';
import { DAY } from './days.ts';

const day = z.string().check(
  z.regex(DAY),
  z.refine((text) => !Number.isNaN(Date.parse(text))),
);
const words = z.record(z.string(), z.string());

/** Every kind of saved progress. An entry's key is its kind and then its ids, joined by dots. */
export const KINDS = {
  /** `step.LESSON.STEP` */
  step: z.object({
    /** When it was last opened, in milliseconds. */
    at: z.number(),
    first: z.optional(z.object({ choice: z.string(), right: z.boolean() })),
    choice: z.optional(z.string()),
    /** The first try at sorting or ordering, by item. */
    sorted: z.optional(words),
    draft: z.optional(z.string()),
    /** Written answers, in the order they were committed. */
    answers: z.optional(z.array(z.string())),
  }),
  /** `lesson.LESSON` */
  lesson: z.object({ finished: day }),
  /** `card.LESSON.CARD` */
  card: z.object({ box: z.int().check(z.gte(0), z.lte(4)), due: day, reviewed: z.optional(day) }),
  /** `labels.SCENARIO`: the first label given to each segment. */
  labels: z.object({ first: words }),
  /** `challenge.SCENARIO`. `shown` means that it was met only with the recommended set revealed. */
  challenge: z.object({ met: day, link: z.string(), shown: z.boolean() }),
  /** `risk.SCENARIO.HARM` */
  risk: z.object({ mitigation: z.string(), owner: z.string() }),
  /** `draft.EXERCISE.MODE` */
  draft: z.object({
    code: z.string(),
    /** The code that the last reset replaced. */
    beforeReset: z.optional(z.string()),
    /** Whether any run in this mode has passed. */
    passed: z.optional(z.boolean()),
    /** From memory: when the clock started, and how long it then took to pass. */
    startedAt: z.optional(z.number()),
    seconds: z.optional(z.number()),
  }),
  /** `cases.EXERCISE` */
  cases: z.object({
    cases: z.array(z.object({ args: z.array(z.string()), expected: z.string() })),
  }),
  /** `suite.SCENARIO`: the cases that the learner added to the red-team suite. */
  suite: z.object({ cases: z.array(z.object({ title: z.string(), calls: typedCallsSchema })) }),
  /** `assessment.closing`. Answers are choice ids, by question. */
  assessment: z.object({
    /** The answers so far, while an attempt is open. */
    open: z.optional(words),
    attempts: z.array(z.object({ day, answers: words })),
  }),
};

export type Kind = keyof typeof KINDS;
export type Saved<K extends Kind> = z.infer<(typeof KINDS)[K]>;

const ANYTHING = z.object({});

export function kindOf(key: string): Kind | undefined {
  return (Object.keys(KINDS) as Kind[]).find((kind) => key.startsWith(`${kind}.`));
}

/** An entry of a kind from some later release is carried along as it is. */
export function schemaFor(key: string): z.ZodMiniType<object> {
  const kind = kindOf(key);
  return kind ? KINDS[kind] : ANYTHING;
}
