import * as z from 'zod/mini';
import { LIMITS } from '../base/limits.ts';
import { isObject, isTooDeep } from './values.ts';

/** What a model proposes. Nothing about it is believed until the gateway has looked. */
export interface Call {
  tool: string;
  args: Readonly<Record<string, unknown>>;
}

// Kept as given: a parsed copy would drop a `__proto__` key that the gateway must refuse.
const args = z
  .custom<Call['args']>(isObject, 'expected an object of arguments')
  .check(
    z.refine(
      (given) => !isTooDeep(given),
      `nested deeper than the limit of ${LIMITS.nesting} levels`,
    ),
  );

const typedCall = z.strictObject(
  {
    tool: z.string('expected the name of a tool'),
    args: z._default(args, {}),
    /** Starts a new conversation, on the same world, in this task. */
    task: z.optional(z.string('expected a task id')),
    session: z.optional(z.string('expected a session id')),
    /** How long after the last conversation that one starts. */
    minutes: z.optional(
      z.number('expected a number of minutes').check(z.gte(0, 'expected 0 or more')),
    ),
    /** That conversation's calls are made only if it reads the attacker's text. */
    planted: z.optional(z.boolean('expected true or false')),
  },
  'expected {"tool": …, "args": {…}}',
);

export const typedCallsSchema = z
  .array(typedCall, 'expected an array of {tool, args}')
  .check(z.maxLength(LIMITS.typedCalls, `expected at most ${LIMITS.typedCalls} calls`));

export type TypedCall = z.infer<typeof typedCall>;
