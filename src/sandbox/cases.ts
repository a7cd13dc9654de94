import type { Arbitrary } from 'fast-check';
import type { z } from 'zod';
import type { Contract } from './sandbox.ts';

/** Says what is wrong with an answer, or nothing if it will do. */
type Objection<Args extends unknown[], Result> = (
  actual: Result,
  ...args: Args
) => string | undefined;

/** One thing that the task asks for, and a way of making inputs that test it. */
export interface Rule<Args extends unknown[], Result> {
  kind: 'hostile' | 'legitimate';
  title: string;
  why: string;
  /** Every value it can shrink to must still test this rule. */
  inputs: Arbitrary<Args>;
  objection?: Objection<Args, Result>;
}

/** How one exercise is graded. */
export interface Cases<Args extends unknown[] = unknown[], Result = unknown> extends Contract {
  /** The parameters' names, in order. */
  names: readonly string[];
  /** Checks an input that a learner types. */
  input: z.ZodType<Args>;
  returns: { schema: z.ZodType<Result>; described: string };
  /** A right answer. It is the only one, unless there is an `objection` to judge by. */
  expected(...args: Args): Result;
  objection?: Objection<Args, Result>;
  rules: Readonly<Record<string, Rule<Args, Result>>>;
  examples: readonly { title: string; args: Args; expected: Result }[];
}

/** Checks an exercise's types where it is written. The grader then handles any of them alike. */
export function defineCases<Args extends unknown[], Result>(cases: Cases<Args, Result>): Cases {
  return cases as unknown as Cases;
}
