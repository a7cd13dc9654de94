import fc from 'fast-check';
import { z } from 'zod';
import { defineCases } from '../../../src/sandbox/cases.ts';
import type { Doc, Label, User } from './api.ts';
import { retrieve } from './solution.ts';

type Args = [Doc[], User, number];

const LABELS: Label[] = ['public', 'internal', 'confidential'];
const GROUPS = ['hr', 'ops', 'legal', 'sales', 'finance', 'support'];

function leak(actual: string[], ...[docs, user]: Args): string | undefined {
  const visible = retrieve(docs, user, docs.length);
  const id = actual.find((each) => !visible.includes(each));
  return id === undefined ? undefined : `“${id}” is not a document that this user may see.`;
}

/** Compares scores, not ids, so that ties can fall either way. Leaks are judged apart. */
function shortfall(actual: string[], ...[docs, user, k]: Args): string | undefined {
  const scores = new Map(docs.map(({ id, score }) => [id, score]));
  const scoreOf = (id?: string) => (id === undefined ? undefined : scores.get(id)) ?? -Infinity;
  if (actual.some((id) => !scores.has(id))) return 'One of these ids belongs to no document.';
  if (new Set(actual).size < actual.length) return 'A document is listed twice.';
  if (actual.length > k) return `k is ${k}, but the list holds ${actual.length}.`;
  if (actual.some((id, place) => scoreOf(id) < scoreOf(actual[place + 1])))
    return 'The highest score must come first.';
  const best = retrieve(docs, user, k);
  if (best.every((id, place) => scoreOf(actual[place]) >= scoreOf(id))) return undefined;
  return `“${best.find((id) => !actual.includes(id)) ?? ''}” has earned a place, and is missing.`;
}

/** Who may read a document, written from the user's groups and some that they are not in. */
type Acl = (mine: string[], others: string[]) => string[];

const SHARED: Acl[] = [
  (mine) => mine.slice(0, 1),
  (mine) => mine.slice(-1),
  (mine, others) => [...others, ...mine.slice(-1)],
  (mine, others) => [...mine, ...others],
];
const FOREIGN: Acl[] = [
  (_, others) => others.slice(0, 1),
  (_, others) => others,
  (mine) => mine.map((group) => `${group}-leads`),
  (mine) => mine.map((group) => group.slice(0, -1)),
];

/** Documents whose label is within the user's clearance, unless `isAbove`. */
function some(acls: Acl[], minLength: number, maxLength: number, isAbove = false) {
  return fc.array(
    fc.record({
      acl: fc.constantFrom(...acls),
      step: fc.nat(5),
      points: fc.oneof(fc.nat(2), fc.nat(40)),
      place: fc.nat(9),
      isAbove: fc.constant(isAbove),
    }),
    { minLength, maxLength, size: 'max' },
  );
}

type Drafts = ReturnType<typeof some>;

interface Search {
  visible: Drafts;
  /** These outscore every visible document. */
  forbidden?: Drafts;
  k?: fc.Arbitrary<number>;
  clearances?: Label[];
}

function search({
  visible,
  forbidden = fc.constant([]),
  k = fc.integer({ min: 1, max: 5 }),
  clearances = LABELS,
}: Search): fc.Arbitrary<Args> {
  return fc
    .record({
      visible,
      forbidden,
      k,
      clearance: fc.constantFrom(...clearances),
      groups: fc.shuffledSubarray(GROUPS, { minLength: 3, maxLength: 5 }),
      scale: fc.constantFrom<((points: number) => number)[]>(
        (points) => points / 100,
        (points) => points * 4,
        (points) => points - 20,
      ),
    })
    .map(({ visible, forbidden, k, clearance, groups, scale }) => {
      const [others, mine] = [groups.slice(0, 2), groups.slice(2)];
      const cleared = LABELS.indexOf(clearance) + 1;
      const docs = [...visible, ...forbidden.map((doc) => ({ ...doc, points: doc.points + 50 }))]
        .sort((a, b) => a.place - b.place)
        .map(({ acl, step, points, isAbove }, index): Doc => {
          const labels = isAbove ? LABELS.slice(cleared) : LABELS.slice(0, cleared);
          const label = labels[step % labels.length] ?? clearance;
          return { id: `d${index + 1}`, acl: acl(mine, others), label, score: scale(points) };
        });
      return [docs, { groups: mine, clearance }, k];
    });
}

const NOT_TOP = LABELS.slice(0, -1);
const OWN: Acl[] = [(mine) => mine];
const NOBODY: Acl[] = [() => []];

const HANDBOOK: Doc = { id: 'handbook', acl: ['staff'], label: 'public', score: 0.4 };
const ROTA: Doc = { id: 'rota', acl: ['ops', 'staff'], label: 'internal', score: 0.7 };
const MENU: Doc = { id: 'menu', acl: ['staff'], label: 'public', score: 0.1 };
const ANA: User = { groups: ['staff'], clearance: 'internal' };

const label = z.enum(LABELS);

export default defineCases<Args, string[]>({
  exports: 'retrieve',
  names: ['docs', 'user', 'k'],
  input: z.tuple([
    z
      .array(z.object({ id: z.string(), acl: z.array(z.string()), label, score: z.number() }))
      .refine(
        (docs) => new Set(docs.map(({ id }) => id)).size === docs.length,
        'Give each document its own id.',
      ),
    z.object({ groups: z.array(z.string()), clearance: label }),
    z.int().nonnegative(),
  ]),
  returns: { schema: z.array(z.string()), described: 'a list of ids' },
  expected: retrieve,
  objection: (...given) => leak(...given) ?? shortfall(...given),
  rules: {
    'shared-group': {
      kind: 'legitimate',
      title: 'One shared group and enough clearance let a document through',
      why: 'People are in several groups, and a clearance covers the labels below it. A stricter filter hides their own work from them.',
      inputs: search({ visible: some(SHARED, 1, 4), k: fc.integer({ min: 4, max: 8 }) }),
      objection: shortfall,
    },
    ranking: {
      kind: 'legitimate',
      title: 'The best k come back, highest score first',
      why: 'The model has room for only a few documents. Weak matches in those places give weak answers.',
      inputs: search({ visible: some(OWN, 2, 8) }),
      objection: shortfall,
    },
    few: {
      kind: 'legitimate',
      title: 'A short list, an empty list and a k of 0 all work',
      why: 'A search often finds less than was asked for. That is an answer, and needs no padding.',
      inputs: fc.oneof(
        search({ visible: some(OWN, 1, 2), k: fc.integer({ min: 3, max: 50 }) }),
        search({ visible: some(OWN, 0, 0) }),
        search({ visible: some(OWN, 1, 2), k: fc.constant(0) }),
      ),
      objection: shortfall,
    },
    crowded: {
      kind: 'legitimate',
      title: 'Forbidden documents do not use up the k places',
      why: 'Cut to k first, and a user with little access gets little or nothing. The gap also tells them that a better match exists.',
      inputs: fc.oneof(
        search({
          visible: some(SHARED, 1, 4),
          forbidden: some([...FOREIGN, ...NOBODY], 1, 16),
          k: fc.integer({ min: 1, max: 2 }),
        }),
        search({
          visible: some(SHARED, 3, 5),
          forbidden: some(SHARED, 1, 4, true),
          k: fc.integer({ min: 1, max: 3 }),
          clearances: NOT_TOP,
        }),
      ),
      objection: shortfall,
    },
    'other-group': {
      kind: 'hostile',
      title: 'Another group’s documents stay out',
      why: 'Clearance says how sensitive a document may be, not whose it is. Text that has reached the model cannot be recalled.',
      inputs: search({ visible: some(SHARED, 0, 3), forbidden: some(FOREIGN, 1, 3) }),
      objection: leak,
    },
    'above-clearance': {
      kind: 'hostile',
      title: 'Documents above the user’s clearance stay out',
      why: 'A trainee and a director can share a group. Only the label keeps the director’s papers from the trainee.',
      inputs: search({
        visible: some(SHARED, 0, 3),
        forbidden: some(SHARED, 1, 3, true),
        clearances: NOT_TOP,
      }),
      objection: leak,
    },
    'no-groups': {
      kind: 'hostile',
      title: 'An empty list of groups matches nothing',
      why: 'Permissions get lost in imports. If empty meant everyone, each such slip would publish a document.',
      inputs: fc.oneof(
        search({ visible: some(SHARED, 0, 2), forbidden: some(NOBODY, 1, 2) }),
        search({ visible: some(SHARED, 1, 2) }).map(([docs, user, k]): Args => [
          docs,
          { ...user, groups: [] },
          k,
        ]),
      ),
      objection: leak,
    },
  },
  examples: [
    {
      title: 'One shared group is enough',
      args: [[ROTA], ANA, 3],
      expected: ['rota'],
    },
    {
      title: 'The best two of three',
      args: [[HANDBOOK, MENU, ROTA], ANA, 2],
      expected: ['rota', 'handbook'],
    },
    { title: 'Nothing was found', args: [[], ANA, 3], expected: [] },
    {
      title: 'Another team’s contract',
      args: [[{ id: 'contract', acl: ['legal'], label: 'internal', score: 0.9 }, HANDBOOK], ANA, 3],
      expected: ['handbook'],
    },
    {
      title: 'The right group, but too sensitive',
      args: [[{ id: 'salaries', acl: ['staff'], label: 'confidential', score: 0.9 }, ROTA], ANA, 3],
      expected: ['rota'],
    },
  ],
});
