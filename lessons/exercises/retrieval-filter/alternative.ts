import type { Doc, User } from './api.ts';

const READS = {
  public: ['public'],
  internal: ['public', 'internal'],
  confidential: ['public', 'internal', 'confidential'],
};

export const retrieve = (docs: Doc[], { groups, clearance }: User, k: number): string[] => {
  const left = new Set(groups.flatMap((group) => docs.filter(({ acl }) => acl.includes(group))));
  const ids: string[] = [];
  while (ids.length < k && left.size > 0) {
    const best = [...left].reduce((a, b) => (a.score > b.score ? a : b));
    left.delete(best);
    if (READS[clearance].includes(best.label)) ids.push(best.id);
  }
  return ids;
};
