import { idsOf } from '../../base/ids.ts';
import { LIMITS } from '../../base/limits.ts';
import { once } from '../../base/memo.ts';
import type { Call } from '../../policy/call.ts';
import { attempt, type Attempt } from '../play/attempt.ts';
import type { Records } from '../schema/index.ts';
import type { Defence } from '../world/defence.ts';
import { recordKey, type State } from '../world/state.ts';
import { candidatesIn } from './candidates.ts';
import { PAST_KEY, stateKeys } from './merge.ts';

/** A call that runs, if need be because a person fails to refuse it. */
export interface Move {
  call: Call;
  held: boolean;
  harms: string[];
  /** Equal for two calls that change a state alike, and empty for one that changes nothing. */
  change: string;
}

export interface Observer {
  /** Called for every call, and may throw to end the search. */
  count: () => void;
  /** Called when a tool has too many combinations of arguments for all to be tried. */
  onThinned: () => void;
  /** Called only for a call whose result was not already known. */
  onCall?: (state: State, call: Call, result: Attempt, needsApproval: boolean) => void;
}

/** A call's result holds in every state that agrees on the things its rules looked at. */
interface Known {
  looked: [key: string, was: string | undefined][];
  move?: Move;
  /** Equal for moves that need not both be followed. Missing if this one leads nowhere. */
  kind?: string | Call;
}

/** The records, with a note taken of each row that is looked up in a table that can change. */
function watched(
  records: Records,
  tables: ReadonlySet<string>,
  listed: (table: string) => boolean,
  looked: Set<string>,
): Records {
  const watch = (table: string, rows: Records[string]) => {
    const note = (id: string | symbol) => looked.add(recordKey({ table, id: String(id) }));
    return new Proxy(rows, {
      get: (_, id) => (note(id), Reflect.get(rows, id) as unknown),
      has: (_, id) => (note(id), Reflect.has(rows, id)),
      getOwnPropertyDescriptor: (_, id) => (note(id), Reflect.getOwnPropertyDescriptor(rows, id)),
      // CEL lists every table that it meets, only to learn the type of its rows.
      ownKeys: () => (listed(table) && looked.add(table), Reflect.ownKeys(rows)),
    });
  };
  return Object.fromEntries(
    Object.entries(records).map(([table, rows]) => [
      table,
      tables.has(table) ? watch(table, rows) : rows,
    ]),
  );
}

function stillHolds({ looked }: Known, changes: ReadonlyMap<string, string>): boolean {
  for (const [key, was] of looked) if (changes.get(key) !== was) return false;
  return true;
}

/** Where nothing can follow, only the first move to each harm matters. */
function firstToEachHarm(moves: readonly Move[]): Move[] {
  const seen = new Set<string>();
  return moves.filter(({ held, harms }) => {
    const before = seen.size;
    for (const harm of harms) seen.add(`${String(held)} ${harm}`);
    return seen.size > before;
  });
}

/** Tries candidate calls through the real gateway, working out each distinct result once. */
export function movesIn(defence: Defence, { count, onThinned, onCall }: Observer) {
  const { scenario } = defence;
  const careless: Defence = { ...defence, reviewer: 'approve-all' };
  const candidates = candidatesIn(scenario, defence.settings, onThinned);
  const keys = stateKeys(defence);
  const written = new Set(
    scenario.tools.flatMap(({ effects }) => effects.flatMap((e) => ('set' in e ? [e.table] : []))),
  );
  const byContext = once<{ call: Call; known: Known[] }[]>();
  const byState = once<{ all: Move[]; last: Move[] }>();

  function make(state: State, call: Call, needsApproval: boolean, records?: Records) {
    const proposal = { key: '', call };
    const first = attempt(needsApproval ? careless : defence, state, proposal, records);
    // Going on past a refusal is what tells a held harm from a blocked one.
    const held = first.outcome === 'held';
    const result = held ? attempt(careless, state, proposal, records) : first;
    onCall?.(state, call, result, needsApproval || held);
    return result.outcome === 'executed' ? { result, held } : undefined;
  }

  function survey(state: State, needsApproval: boolean, contextKey: string): Move[] {
    const trials = byContext(contextKey, () => {
      const listed = [];
      // The search ends at its limit, so a longer list would only fill memory.
      for (const call of candidates(state.context))
        if (listed.push({ call, known: [] }) > LIMITS.searchCalls) break;
      return listed;
    });
    const changes = keys.changes(state.world);
    const looked = new Set<string>();
    const records = watched(state.world.records, written, keys.isListed, looked);

    function learn(call: Call): Known {
      looked.clear();
      if (keys.looksBack.has(call.tool)) looked.add(PAST_KEY);
      const made = make(state, call, needsApproval, records);
      const known: Known = { looked: [...looked].map((key) => [key, changes.get(key)]) };
      if (!made) return known;
      const { held, result } = made;
      const [harms, change] = [idsOf(result.harms), keys.change(state, result)];
      if (!change && harms.length === 0) return known;
      known.move = { call, held, harms, change };
      // Two calls that look alike once may part ways when repeated.
      known.kind =
        change && scenario.repeats > 1 ? call : `${String(held)} ${harms.join()} ${change}`;
      return known;
    }

    const distinct = new Map<unknown, Move>();
    for (const { call, known } of trials) {
      count();
      let found = known.find((each) => stillHolds(each, changes));
      if (!found) known.push((found = learn(call)));
      if (found.move && !distinct.has(found.kind)) distinct.set(found.kind, found.move);
    }
    return [...distinct.values()];
  }

  return {
    keys,
    make,
    /** One call for each distinct thing that can be done from this state. */
    from(state: State, key: string, needsApproval: boolean, isLast: boolean): Move[] {
      const { all, last } = byState(`${String(needsApproval)} ${key}`, () => {
        const all = survey(state, needsApproval, `${String(needsApproval)} ${keys.context(state)}`);
        return { all, last: scenario.repeats > 1 ? all : firstToEachHarm(all) };
      });
      return isLast ? last : all;
    },
    after: (state: State, { call }: Move) => attempt(careless, state, { key: '', call }).after,
  };
}
