import { z } from 'zod';

export const id = z
  .string()
  .regex(/^[a-z][a-z0-9_-]*$/, 'expected an id: lower-case letters, digits, "-" and "_"');

/** A name that a rule can write after a dot. */
export const name = z
  .string()
  .regex(/^[A-Za-z]\w*$/, 'expected a name: a letter, then letters, digits and "_"');

export const text = z.string().trim().min(1, 'expected some text');

/** A CEL expression. YAML reads a bare `0.5` or `false` as a value, so those are taken too. */
export const rule = z
  .union([text, z.number(), z.boolean()], 'expected a CEL rule')
  .transform(String);

/** Text in which each `{{ … }}` holds a CEL expression. */
export const template = text;

export const scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: 'expected text, a number, true or false',
});

export type Value = Scalar | null | Value[] | { [name: string]: Value };

export const value: z.ZodType<Value, Value> = z.lazy(() =>
  z.union([scalar, z.null(), z.array(value), z.record(z.string(), value)], {
    error: 'expected text, a number, true, false, null, a list or a set of fields',
  }),
);

export const fields = z.record(name, value);

export const tables = z.record(name, z.record(z.string(), fields));

export const chance = z.number().min(0).max(1);

export const guessed = z
  .boolean()
  .optional()
  .describe('Guessed by an import, and not yet confirmed.');

export type Scalar = z.infer<typeof scalar>;
export type Records = z.infer<typeof tables>;
export type Fields = z.infer<typeof fields>;
