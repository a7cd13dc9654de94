export function* subsetsOfSize<T>(items: readonly T[], size: number): Generator<T[]> {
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
