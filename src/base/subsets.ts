function* subsetsOfSize<T>(items: readonly T[], size: number): Generator<T[]> {
  if (size === 0) {
    yield [];
    return;
  }
  for (const [index, first] of items.entries()) {
    for (const rest of subsetsOfSize(items.slice(index + 1), size - 1)) yield [first, ...rest];
  }
}

/** Every subset, smallest first. */
export function* subsets<T>(items: readonly T[]): Generator<T[]> {
  for (let size = 0; size <= items.length; size++) yield* subsetsOfSize(items, size);
}

interface Bounds<T> {
  /** Asked before each set is tried, with how many have been. */
  mayTry?: (tried: number, set: readonly T[]) => boolean;
  /** Asked after each set is found. */
  wantsMore?: (found: readonly T[][]) => boolean;
  /** The sets to choose among, smallest first, if not every subset. */
  among?: Iterable<T[]>;
}

/** The sets of the least size that are enough. It gives none if its bounds end the hunt first. */
export function smallestSets<T>(
  items: readonly T[],
  isEnough: (set: T[]) => boolean,
  { mayTry, wantsMore, among = subsets(items) }: Bounds<T> = {},
): T[][] {
  const found: T[][] = [];
  let tried = 0;
  for (const set of among) {
    if (set.length > (found[0] ?? items).length || mayTry?.(tried++, set) === false) break;
    if (isEnough(set) && found.push(set) && wantsMore?.(found) === false) break;
  }
  return found;
}

/** A set that is enough, from which no one item can go. It is quick, and may not be the smallest. */
export function trimmed<T>(items: readonly T[], isEnough: (set: T[]) => boolean): T[] {
  return items.reduce(
    (kept, item) => {
      const fewer = kept.filter((other) => other !== item);
      return isEnough(fewer) ? fewer : kept;
    },
    [...items],
  );
}
