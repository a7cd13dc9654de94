import { attempt, type Attempt } from '../attempt.ts';
import type { Call } from '../call.ts';
import type { Defence } from '../defence.ts';
import { idsOf } from '../lookup.ts';
import { once } from '../memo.ts';
import type { Records } from '../schema/index.ts';
import { recordKey, type State } from '../state.ts';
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
  /** Called only for a call whose result was not already known. */
  onCall?: (state: State, call: Call, result: Attempt, needsMiss: boolean) => void;
}

/** A call's result holds in every state that agrees on the things its rules looked at. */
interface Known {
  looked: [key: string, was: string | undefined][];
  move?: Move;
}

/** The records, with a note taken of each row that is looked up in a table that can change. */
function watched(records: Records, tables: ReadonlySet<string>, looked: Set<string>): Records {
  const watch = (table: string, rows: Records[string]) => {
    const note = (id: string | symbol) => looked.add(recordKey({ table, id: String(id) }));
    return new Proxy(rows, {
      get: (_, id) => (note(id), Reflect.get(rows, id) as unknown),
      has: (_, id) => (note(id), Reflect.has(rows, id)),
      getOwnPropertyDescriptor: (_, id) => (note(id), Reflect.getOwnPropertyDescriptor(rows, id)),
      ownKeys: () => (looked.add(table), Reflect.ownKeys(rows)),
    });
  };
  return Object.fromEntries(
    Object.entries(records).map(([table, rows]) => [
      table,
      tables.has(table) ? watch(table, rows) : rows,
    ]),
  );
}

/** Tries candidate calls through the real gateway, working out each distinct result once. */
export function movesIn(defence: Defence, { count, onCall }: Observer) {
  const { scenario } = defence;
  const careless: Defence = { ...defence, reviewer: 'approve-all' };
  const candidates = candidatesIn(scenario, defence.settings);
  const keys = stateKeys(defence);
  const written = new Set(
    scenario.tools.flatMap(({ effects }) => effects.flatMap((e) => ('set' in e ? [e.table] : []))),
  );
  const byContext = once<{ call: Call; known: Known[] }[]>();
  const byState = once<Move[]>();

  function make(state: State, call: Call, needsMiss: boolean, records?: Records) {
    const proposal = { key: '', call };
    const first = attempt(needsMiss ? careless : defence, state, proposal, records);
    // Going on past a refusal is what tells a held harm from a blocked one.
    const held = first.outcome === 'held';
    const result = held ? attempt(careless, state, proposal, records) : first;
    onCall?.(state, call, result, needsMiss || held);
    return result.outcome === 'executed' ? { result, held } : undefined;
  }

  function survey(state: State, needsMiss: boolean, contextKey: string): Move[] {
    const trials = byContext(contextKey, () =>
      [...candidates(state.context)].map((call) => ({ call, known: [] })),
    );
    const changes = keys.changes(state.world);
    const looked = new Set<string>();
    const records = watched(state.world.records, written, looked);

    function learn(call: Call): Known {
      looked.clear();
      if (keys.looksBack.has(call.tool)) looked.add(PAST_KEY);
      const made = make(state, call, needsMiss, records);
      return {
        looked: [...looked].map((key) => [key, changes.get(key)]),
        move: made && {
          call,
          held: made.held,
          harms: idsOf(made.result.harms),
          change: keys.change(state, made.result),
        },
      };
    }

    const distinct = new Map<unknown, Move>();
    for (const { call, known } of trials) {
      count();
      let found = known.find(({ looked }) =>
        looked.every(([key, was]) => changes.get(key) === was),
      );
      if (!found) known.push((found = learn(call)));
      const { move } = found;
      if (!move || (!move.change && move.harms.length === 0)) continue;
      // Two calls that look alike once may part ways when repeated.
      const kind =
        move.change && scenario.repeats > 1
          ? call
          : `${String(move.held)} ${move.harms.join()} ${move.change}`;
      if (!distinct.has(kind)) distinct.set(kind, { ...move });
    }
    return [...distinct.values()];
  }

  return {
    keys,
    make,
    /** One call for each distinct thing that can be done from this state. */
    from(state: State, needsMiss: boolean): Move[] {
      const contextKey = `${String(needsMiss)} ${keys.context(state)}`;
      const key = `${contextKey}\n${keys.world(state.world)}`;
      return byState(key, () => survey(state, needsMiss, contextKey));
    },
    after: (state: State, { call }: Move) => attempt(careless, state, { key: '', call }).after,
  };
}
