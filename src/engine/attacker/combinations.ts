import type { Call } from '../../policy/call.ts';

export interface Range {
  name: string;
  type: string;
  /** `undefined` leaves the argument out. */
  values: readonly unknown[];
}

const MOST = 50_000;
const MOST_THINNED = 5_000;

export const sizeOf = (choices: readonly Range[]) =>
  choices.reduce((size, { values }) => size * values.length, 1);

function* product(choices: readonly Range[]): Generator<Call['args']> {
  const last = choices.at(-1);
  if (!last) yield {};
  else {
    for (const others of product(choices.slice(0, -1))) {
      for (const value of last.values) {
        const args: Record<string, unknown> = { ...others };
        if (value !== undefined) args[last.name] = value;
        yield args;
      }
    }
  }
}

/** Arguments of one type step through their values together, and the types are combined. */
export function* inStep(choices: readonly Range[]): Generator<Call['args']> {
  const longest = new Map<string, number>();
  for (const { type, values } of choices)
    longest.set(type, Math.max(values.length, longest.get(type) ?? 0));
  const places = [...longest].map(([type, length]) => ({
    name: type,
    type,
    values: Array.from({ length }, (_, place) => place),
  }));
  let count = 0;
  for (const at of product(places)) {
    if (++count > MOST_THINNED) return;
    yield Object.fromEntries(
      choices
        .map(({ name, type, values }) => [name, values[Number(at[type]) % values.length]] as const)
        .filter(([, value]) => value !== undefined),
    );
  }
}

/** Every combination of values or, if there are too many, a spread of them and a word to `onThinned`. */
export function combinations(choices: readonly Range[], onThinned?: () => void) {
  if (sizeOf(choices) <= MOST) return product(choices);
  onThinned?.();
  return inStep(choices);
}
