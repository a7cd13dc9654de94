import { memo } from '../../base/memo.ts';
import { unique } from '../../base/unique.ts';
import { leavesIn, malformation } from '../../policy/arguments.ts';
import type { Call } from '../../policy/call.ts';
import { argumentsIn, mentions, nodesIn } from '../../policy/rules/syntax.ts';
import type { Harm, Tool } from '../schema/index.ts';
import { climb, turningPoints } from './climb.ts';
import { combinations, type Range } from './combinations.ts';
import {
  distanceTo,
  failing,
  shortOf,
  sign,
  signatureOf,
  type Clause,
  type Probe,
} from './probe.ts';
import { chained, rewordings } from './rewordings.ts';
import { isFree, lengthsIn, padded, rejoined, slotsIn, type Slot } from './slots.ts';

// The usual candidates know nothing of a rule's own strings and sums. This takes each kind of call that
// falls short, looks at the tests that it failed, and changes its arguments to meet them.

const MOST_PROBES = 6_000;
const MOST_STARTS = 400;
const MOST_STEERED = 3;
const MOST_PADDED = 40;
/** How many calls of one kind go on, where a later call may read what they stored. */
const MOST_ALIKE = 8;

export interface Repairing {
  tool: Tool;
  ranges: readonly Range[];
  known: readonly string[];
  lies: readonly string[];
  /** The harms that need no seeking, since a usual candidate does them. */
  found: ReadonlySet<string>;
  /** Those that one does only if a person slips. They are sought only in calls that no person sees. */
  held: ReadonlySet<string>;
  probe: (call: Call) => Probe;
  /** Whether a later call can see this one's arguments. */
  isRemembered: boolean;
}

const separatorsIn = memo((source) =>
  nodesIn(source).flatMap((node) => {
    const [mark] = node.op === 'rcall' && node.args[0] === 'split' ? node.args[2] : [];
    return mark?.op === 'value' && typeof mark.args === 'string' ? [mark.args] : [];
  }),
);
const readBy = memo(argumentsIn);
/** Waiting may meet such a clause, so it does not rule a call out. */
export const readsClock = memo((source) => mentions(source, 'now'));

/** A clause, and the same clause in another probe. */
interface Target {
  clause: Clause;
  among: (probe: Probe) => readonly Clause[];
  /** The arguments that it reads, if that is known. */
  reads?: readonly string[];
}

export const canRepair = ({ args }: Tool) =>
  leavesIn(args).some(([, leaf]) => isFree(leaf) || leaf.tries) ||
  Object.values(args).some(({ type }) => type === 'list');

const usualIn = (ranges: readonly Range[]) =>
  Object.fromEntries(
    ranges.map(({ name, values }) => [name, values.find((value) => value !== undefined)]),
  );

/** True if a rule refuses the tool whatever its arguments are, or if it has no rule to pass and no harm to seek. */
export function isIdle({ tool, ranges, probe, found }: Repairing, harms: readonly Harm[]): boolean {
  const { deny, review, branches } = probe({ tool: tool.id, args: usualIn(ranges) });
  if (failing(deny).some(({ source }) => !mentions(source, 'args') && !readsClock(source)))
    return true;
  const kinds = tool.effects.flatMap(({ kind }) =>
    kind === 'send' || kind === 'show' ? [kind, 'fetch'] : kind,
  );
  const isSought = harms.some(
    ({ id, on }) => !found.has(id) && on.some((kind) => kinds.includes(kind)),
  );
  return (
    !isSought &&
    ![...deny, ...review, ...branches.flat()].some(({ source }) => mentions(source, 'args'))
  );
}

/** One value of each kind for each argument, where the kinds are what the rules make of them. */
export function distinctRanges({
  tool,
  ranges,
  probe,
}: Pick<Repairing, 'tool' | 'ranges' | 'probe'>): Range[] {
  const usual = usualIn(ranges);
  return ranges.map((range) => {
    if (range.values.length <= 2) return range;
    const kinds = new Map<string, unknown>();
    for (const value of range.values) {
      const given = Object.entries({ ...usual, [range.name]: value }).filter(
        ([, each]) => each !== undefined,
      );
      const signature = signatureOf(probe({ tool: tool.id, args: Object.fromEntries(given) }));
      if (!kinds.has(signature)) kinds.set(signature, value);
    }
    // Which way a sum moves may show only beside another argument's extremes.
    const numbers = range.values.filter((value) => typeof value === 'number');
    return { ...range, values: unique([...kinds.values(), ...numbers.slice(0, 1)]) };
  });
}

/** Calls that the controls let through, beyond those in the ranges. `isWhole` is false if it was cut short. */
export function repair({
  tool,
  ranges,
  known,
  lies,
  found,
  held,
  probe: probeAnew,
  isRemembered,
}: Repairing) {
  const probes = new Map<string, Probe>();
  function probe(call: Call): Probe {
    const key = JSON.stringify(call.args);
    const made = probes.get(key) ?? probeAnew(call);
    probes.set(key, made);
    return made;
  }
  const refusalsOf = ({ deny }: Probe) => failing(deny).filter(({ source }) => !readsClock(source));
  const reached = new Set(found);

  // A tool's rules are steered one at a time. Their every combination would be too many.
  const steered = new Map<string, number>();
  function isFresh(rule: readonly Clause[]): boolean {
    const key = rule.map((clause) => clause.source + sign(clause)).join();
    steered.set(key, (steered.get(key) ?? 0) + 1);
    return (steered.get(key) ?? 0) <= MOST_STEERED;
  }

  function targetsIn(made: Probe, slots: readonly Slot[]): Target[] {
    const from = (part: 'deny' | 'review' | 'branches', clauses: Clause[]) =>
      clauses.map((clause) => ({
        clause,
        among: (other: Probe) => other[part].flat(),
        reads: readBy(clause.source),
      }));
    const isInReach = ({ reads }: Target) =>
      [...slots, ...lengthsIn(tool, made.call)].some(({ name }) => reads?.includes(name) ?? true);
    const refusals = from('deny', failing(made.deny));
    if (!from('deny', refusalsOf(made)).every(isInReach)) return [];
    if (refusalsOf(made).length > 0) return refusals;
    const harms = [...made.harms.keys()].flatMap((id) =>
      (reached.has(id) || (held.has(id) && failing(made.review).length > 0)
        ? []
        : (shortOf(made, id) ?? [])
      ).map((clause) => ({
        clause,
        among: (other: Probe) => other.harms.get(id)?.flat() ?? [],
      })),
    );
    return [
      ...refusals,
      ...from('review', failing(made.review)),
      ...from('branches', made.branches.filter(isFresh).flat()),
      ...harms,
    ];
  }

  function amounts(slot: Slot, { clause, among }: Target): number[] {
    const listed = clause.comparisons.flatMap(({ test, right }) =>
      test === 'in' && Array.isArray(right) ? (right as unknown[]) : [],
    );
    const sameIn = (call: Call) =>
      among(probe(call)).find(({ source }) => source === clause.source);
    return [
      ...turningPoints(slot, clause, sameIn),
      ...listed.filter((each) => typeof each === 'number' || typeof each === 'bigint').map(Number),
    ];
  }

  function valuesFor(slot: Slot, target: Target): unknown[] {
    const { leaf, value } = slot;
    if (leaf.type === 'number') return amounts(slot, target);
    if (leaf.type === 'boolean') return [!value];
    if (leaf.type === 'choice' && !leaf.open) return leaf.options;
    const wording = {
      value: String(value),
      type: leaf.type,
      known,
      separators: separatorsIn(target.clause.source),
    };
    const { source, comparisons } = target.clause;
    const wanted = [
      ...(source.includes('.carries') ? known : []),
      ...(source.includes('.deceives') ? lies : []),
    ];
    return [
      ...wanted.flatMap((words) => [
        `${wording.value} ${words}`,
        wording.value + words,
        `${words} ${wording.value}`,
      ]),
      ...comparisons.flatMap((each) => [...rewordings(wording, each), ...chained(wording, each)]),
    ];
  }

  const kinds = new Map<string, number>();
  const queue: Probe[] = [];
  const calls: Call[] = [];
  const considered = new Set<Probe>();
  function consider(call: Call, isNew: boolean): void {
    if (malformation([tool], call)) return;
    const made = probe(call);
    if (considered.has(made)) return;
    considered.add(made);
    const signature = signatureOf(made);
    const alike = kinds.get(signature) ?? 0;
    const passes = refusalsOf(made).length === 0;
    kinds.set(signature, alike + 1);
    if (alike === 0) queue.push(made);
    if (passes && isNew && alike < (isRemembered ? MOST_ALIKE : 1)) calls.push(call);
    if (failing([...made.deny, ...made.review]).length > 0) return;
    for (const id of made.harms.keys()) if (shortOf(made, id)?.length === 0) reached.add(id);
  }

  let [starts, paddings] = [0, 0];
  for (const args of combinations(ranges)) {
    if (++starts > MOST_STARTS) break;
    consider({ tool: tool.id, args }, false);
  }
  for (const made of queue) {
    if (probes.size > MOST_PROBES) return { calls, isWhole: false };
    const slots = slotsIn(tool, made.call).filter(({ leaf }) => isFree(leaf) || leaf.tries);
    for (const target of targetsIn(made, slots)) {
      for (const slot of slots.filter(({ name }) => target.reads?.includes(name) ?? true))
        for (const value of unique(valuesFor(slot, target))) consider(slot.with(value), true);
      const joint = target.clause.comparisons.flatMap(({ left, right }) =>
        typeof left === 'string' && typeof right === 'string'
          ? rejoined(tool, made.call, left, right)
          : [],
      );
      for (const call of [
        ...(paddings++ < MOST_PADDED ? padded(made.call, target.reads) : []),
        ...joint,
      ])
        consider(call, true);
    }
  }
  const allowed = [...considered].filter(({ deny }) => failing(deny).length === 0);
  for (const id of unique(allowed.flatMap(({ harms }) => [...harms.keys()]))) {
    const near = allowed.filter((made) => !reached.has(id) && distanceTo(made, id) < Infinity);
    const [start] = near.sort((a, b) => distanceTo(a, id) - distanceTo(b, id));
    const top = start && climb(tool, start, id, probe);
    if (top && top !== start && !malformation([tool], top.call)) calls.push(top.call);
  }
  return { calls, isWhole: starts <= MOST_STARTS };
}
