export type FieldPath = readonly (string | number)[];

/** Something wrong in a scenario, and the field that holds it. */
export interface Problem {
  path: FieldPath;
  message: string;
}

const MOST_LISTED = 20;

export function expectedOneOf(known: readonly string[]): string {
  if (known.length === 0) return 'there are none';
  const more = known.length > MOST_LISTED ? ', …' : '';
  return `expected one of: ${known.slice(0, MOST_LISTED).join(', ')}${more}`;
}

export function unknown(kind: string, given: string, known: readonly string[]): string {
  return `no ${kind} "${given}"; ${expectedOneOf(known)}`;
}
