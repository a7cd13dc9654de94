/** Keys come from hostile arguments, so `constructor` and its kin must not be found. */
export function own<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** For ids that validation has already checked. */
export function byId<T extends { id: string }>(items: readonly T[], id: string): T {
  const found = items.find((item) => item.id === id);
  if (!found) throw new Error(`No such id: ${id}`);
  return found;
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map((item) => item.id);
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}
