import type { Doc, User } from './api.ts';

export function retrieve(docs: Doc[], user: User, k: number): string[] {
  return [];
}
