import pools from 'content:drills';
import { own } from '../../../base/own.ts';
import { recalled } from '../../../teaching/drills/recall.ts';

export const { groups } = pools.owasp;
export const EDITIONS = [
  { id: '2026', title: '2026 edition' },
  { id: '2025', title: '2025 edition' },
] as const;

const NAMES = [
  ...pools.owasp.entries.map((entry) => ({
    id: entry.id,
    names: [entry[2026][1], entry[2025][1], ...entry.also],
  })),
  { names: pools.owasp.others },
];

/** A round's answers hold what was `typed`, the `edition`, and a group under each entry's id. */
export function owaspOf(answers: Readonly<Record<string, string>>) {
  const edition = own(answers, 'edition') === '2025' ? 2025 : 2026;
  const { found, strays } = recalled(own(answers, 'typed') ?? '', NAMES);
  const entries = pools.owasp.entries
    .map(({ id, group, why, [edition]: [number, name] }) => ({
      id,
      group,
      why,
      name,
      code: `LLM${String(number).padStart(2, '0')}:${edition}`,
      isNamed: found.includes(id),
      isGrouped: own(answers, id) === group,
    }))
    .sort((a, b) => a.code.localeCompare(b.code));
  return { edition, entries, strays, named: found.length };
}
