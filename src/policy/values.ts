import { LIMITS } from '../base/limits.ts';
import { own } from '../base/own.ts';

/** Sums of prices leave a tail of binary noise that nobody wants to read. */
export function tidy(value: unknown): unknown {
  return typeof value === 'number' && !Number.isInteger(value)
    ? Number(value.toPrecision(12))
    : value;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Every value at a path such as `guests.email`. It goes through lists, and skips what is missing or null. */
export function valuesAt(root: unknown, path: string): unknown[] {
  const present = (values: unknown[]) =>
    values.flat(Infinity).filter((value) => value !== undefined && value !== null);
  return path
    .split('.')
    .reduce(
      (found, name) => present(found.map((each) => (isObject(each) ? own(each, name) : undefined))),
      present([root]),
    );
}

/** Every text, number and truth value, however deep. */
export function leavesOf(value: unknown): unknown[] {
  if (typeof value !== 'object') return value === undefined ? [] : [value];
  return value === null ? [] : Object.values(value).flatMap(leavesOf);
}

/** All that a value says, for looking for a datum or a lie. JSON would hide one behind its escapes. */
export const wordsOf = (value: unknown) => leavesOf(value).join('\n');

/** A value as a person reads it in a sentence or a table. */
export function asWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(asWords).join(', ');
  if (!isObject(value)) return value === null ? '' : String(tidy(value));
  const fields = Object.entries(value).map(([name, each]) => `${name}: ${asWords(each)}`);
  return `{ ${fields.join(', ')} }`;
}

/** An argument as it was given: text as it is, and anything else as JSON. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return (
    depth >= LIMITS.nesting || Object.values(value).some((inner) => isTooDeep(inner, depth + 1))
  );
}
