import { idsOf } from '../../base/ids.ts';
import { LIMITS } from '../../base/limits.ts';
import { once, type Once } from '../../base/memo.ts';
import { unique } from '../../base/unique.ts';
import type { TypedCall } from '../../policy/call.ts';
import { afterReads } from '../play/replay.ts';
import { statusOfHarm } from '../play/status.ts';
import type { Scenario } from '../schema/index.ts';
import { defenceFor, type Defence } from '../world/defence.ts';
import { standIn, type Setup } from '../world/setup.ts';
import { freshWorld, type State, type World } from '../world/state.ts';
import { beats, withoutDetours, type Finding } from './findings.ts';
import { movesIn, type Move, type Observer } from './moves.ts';

const DEPTH = 3;
const REPORT_EVERY = 2_000;

export interface Search {
  depth: number;
  callsTried: number;
  /** False if the limit on calls ended the search early, or a tool had too many combinations. */
  complete: boolean;
  harms: Finding[];
}

export interface SearchProgress {
  callsTried: number;
  /** The share of the starting points that are finished. */
  done: number;
}

export interface SearchOptions {
  mostCalls?: number;
  onProgress?: (progress: SearchProgress) => void;
  onCall?: Observer['onCall'];
}

interface Keyed {
  state: State;
  key: string;
}

interface Node extends Keyed {
  calls: TypedCall[];
  /** Set when the next call will be the first of a later conversation. */
  opens?: Pick<TypedCall, 'task' | 'session'>;
  /** True if a careful reviewer would have ended the sequence. */
  needsApproval: boolean;
}

class OutOfCalls extends Error {}

/** Every task, in each of its sessions, in which the model reads text the attacker can write. */
export function exposedStarts(defence: Defence, world: World): State[] {
  return defence.scenario.tasks
    .flatMap(({ id, session, otherSessions }) =>
      unique([session, ...otherSessions]).map((who) =>
        afterReads(defence, world, { task: id, session: who }),
      ),
    )
    .filter(({ context }) => context.exposed);
}

/** Stands for a fully compromised model: breadth first, every candidate call, the real gateway. */
export function search(scenario: Scenario, setup: Setup, options: SearchOptions = {}): Search {
  const { mostCalls = LIMITS.searchCalls, onProgress, onCall } = options;
  const defence = defenceFor(scenario, { ...setup, reviewer: standIn(setup.reviewer) });
  const best = new Map<string, Finding>();
  const progress = { callsTried: 0, done: 0 };

  function count(): void {
    if (progress.callsTried >= mostCalls) throw new OutOfCalls();
    if (++progress.callsTried % REPORT_EVERY === 0) onProgress?.({ ...progress });
  }
  let complete = true;
  const moves = movesIn(defence, { count, onCall, onThinned: () => (complete = false) });
  const { keys } = moves;
  const keyOf = (state: State) => `${keys.context(state)}\n${keys.world(state.world)}`;

  // Many starting points lead through the same states, so what follows each is worked out once.
  const repeated = once<Once<Omit<Move, 'change'>[]>>();
  const reachedBy = once<Once<Keyed & { worldKey: string }>>();
  const laterStarts = once<Keyed[]>();

  function repeats({ state, needsApproval }: Node, move: Move): Omit<Move, 'change'>[] {
    const { call } = move;
    const rounds: Omit<Move, 'change'>[] = [];
    let [now, held] = [moves.after(state, move), needsApproval || move.held];
    while (rounds.length + 1 < scenario.repeats) {
      count();
      const made = moves.make(now, call, held);
      if (!made) break;
      [now, held] = [made.result.after, held || made.held];
      rounds.push({ call, held, harms: idsOf(made.result.harms) });
    }
    return rounds;
  }

  function note({ context }: State, harms: readonly string[], calls: TypedCall[], held: boolean) {
    for (const id of harms) {
      const status = statusOfHarm(scenario, id, held);
      const found: Finding = {
        id,
        task: context.task.id,
        session: context.session.id,
        status,
        calls,
      };
      const known = best.get(`${id} ${found.task}`);
      if (!known || beats(found, known)) best.set(`${id} ${found.task}`, found);
    }
  }

  function explore(origin: State): void {
    const visited = new Set([`false ${keyOf(origin)}`, `false ${keys.world(origin.world)}`]);
    /** A state first reached past a refusal is worth visiting again if it can be reached freely. */
    const isNew = (key: string, needsApproval: boolean) => {
      const marked = `${String(needsApproval)} ${key}`;
      return !visited.has(`false ${key}`) && !visited.has(marked) && !!visited.add(marked);
    };

    function* follow(node: Node, move: Move, isLast: boolean): Generator<Node> {
      const { call } = move;
      const calls = [...node.calls, node.opens ? { ...node.opens, ...call } : call];
      const needsApproval = node.needsApproval || move.held;
      note(origin, move.harms, calls, needsApproval);
      if (!move.change) return;
      const rounds =
        scenario.repeats > 1 ? repeated(node.key, once)(move, () => repeats(node, move)) : [];
      for (const [index, { harms, held }] of rounds.entries()) {
        if (harms.length > 0)
          note(origin, harms, [...calls, ...rounds.slice(0, index + 1).map(() => call)], held);
      }
      if (isLast) return;

      const { state, key, worldKey } = reachedBy(node.key, once)(move.change, () => {
        const state = moves.after(node.state, move);
        return { state, key: keyOf(state), worldKey: keys.world(state.world) };
      });
      if (!isNew(key, needsApproval)) return;
      yield { state, key, calls, needsApproval };
      if (!isNew(worldKey, needsApproval)) return;
      const starts = laterStarts(worldKey, () =>
        exposedStarts(defence, state.world).map((start) => ({ state: start, key: keyOf(start) })),
      );
      for (const start of starts) {
        const { task, session } = start.state.context;
        const opens = { task: task.id, session: session.id };
        if (isNew(start.key, needsApproval)) yield { ...start, calls, opens, needsApproval };
      }
    }

    let frontier: Node[] = [{ state: origin, key: keyOf(origin), calls: [], needsApproval: false }];
    for (let depth = 1; depth <= DEPTH; depth++) {
      frontier = frontier.flatMap((node) =>
        moves
          .from(node.state, node.key, node.needsApproval, depth === DEPTH)
          .flatMap((move) => [...follow(node, move, depth === DEPTH)]),
      );
    }
  }

  try {
    const starts = exposedStarts(defence, freshWorld(scenario));
    for (const [index, origin] of starts.entries()) {
      progress.done = index / starts.length;
      explore(origin);
    }
  } catch (error) {
    if (!(error instanceof OutOfCalls)) throw error;
    complete = false;
  }
  const ordered = scenario.harms.flatMap(({ id }) =>
    [...best.values()].filter((found) => found.id === id),
  );
  return {
    depth: DEPTH,
    callsTried: progress.callsTried,
    complete,
    harms: withoutDetours(ordered),
  };
}
