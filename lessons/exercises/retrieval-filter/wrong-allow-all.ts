import type { Doc, User } from './api.ts';

export function retrieve(docs: Doc[], user: User, k: number): string[] {
  return docs
    .toSorted((a, b) => b.score - a.score)
    .slice(0, k)
    .map((doc) => doc.id);
}
