/** For ids that validation has already checked. */
export function byId<T extends { id: string }>(items: readonly T[], id: string): T {
  const found = items.find((item) => item.id === id);
  if (!found) throw new Error(`No such id: ${id}`);
  return found;
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map((item) => item.id);
}
