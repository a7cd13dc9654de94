import type { Doc, User } from './api.ts';

export function retrieve(docs: Doc[], user: User, k: number): string[] {
  // Nothing is checked or ranked yet.
  return docs.slice(0, k).map((doc) => doc.id);
}
