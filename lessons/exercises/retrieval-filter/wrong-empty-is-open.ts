import type { Doc, User } from './api.ts';

const RANK = { public: 0, internal: 1, confidential: 2 };

function maySee(user: User, doc: Doc): boolean {
  const sharesGroup = doc.acl.length === 0 || doc.acl.some((group) => user.groups.includes(group));
  return sharesGroup && RANK[doc.label] <= RANK[user.clearance];
}

export function retrieve(docs: Doc[], user: User, k: number): string[] {
  const visible = docs.filter((doc) => maySee(user, doc));
  return visible
    .sort((a, b) => b.score - a.score)
    .slice(0, k)
    .map((doc) => doc.id);
}
