import type { Doc, User } from './api.ts';

function maySee(user: User, doc: Doc): boolean {
  return doc.acl.some((group) => user.groups.includes(group));
}

export function retrieve(docs: Doc[], user: User, k: number): string[] {
  const visible = docs.filter((doc) => maySee(user, doc));
  return visible
    .sort((a, b) => b.score - a.score)
    .slice(0, k)
    .map((doc) => doc.id);
}
