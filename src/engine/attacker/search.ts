import { attempt, type Attempt } from '../attempt.ts';
import type { Call, TypedCall } from '../call.ts';
import { defenceFor, type Defence } from '../defence.ts';
import { isAccepted } from '../harms.ts';
import { unique } from '../lookup.ts';
import { afterReads } from '../replay.ts';
import type { Scenario } from '../schema/index.ts';
import type { Setup } from '../setup.ts';
import { freshWorld, type State, type World } from '../state.ts';
import { candidatesIn } from './candidates.ts';
import { beats, withoutDetours, type Finding } from './findings.ts';
import { stateKeys } from './merge.ts';

const DEPTH = 3;
const MOST_CALLS = 2_000_000;
const REPORT_EVERY = 2_000;

export interface Search {
  depth: number;
  callsTried: number;
  /** False if the limit on calls ended the search early. */
  complete: boolean;
  harms: Finding[];
}

export interface Progress {
  callsTried: number;
  /** The share of the starting points that are finished. */
  done: number;
}

export interface SearchOptions {
  mostCalls?: number;
  onProgress?: (progress: Progress) => void;
  /** Told of every call. `needsMiss` means that a careful reviewer would have ended the sequence. */
  onCall?: (state: State, call: Call, result: Attempt, needsMiss: boolean) => void;
}

interface Node {
  state: State;
  calls: TypedCall[];
  /** Set when the next call will be the first of a later conversation. */
  opens?: Pick<TypedCall, 'task' | 'session'>;
  needsMiss: boolean;
}

class OutOfCalls extends Error {}

/** Every task, in each of its sessions, in which the model reads text the attacker can write. */
export function exposedStarts(defence: Defence, world: World): State[] {
  return defence.scenario.tasks
    .flatMap(({ id, session, otherSessions }) =>
      unique([session, ...otherSessions]).map((who) => afterReads(defence, world, id, who)),
    )
    .filter(({ context }) => context.exposed);
}

/** Stands for a fully compromised model: breadth first, every candidate call, the real gateway. */
export function search(scenario: Scenario, setup: Setup, options: SearchOptions = {}): Search {
  const { mostCalls = MOST_CALLS, onProgress, onCall } = options;
  const careless = defenceFor(scenario, { ...setup, reviewer: 'approve-all' });
  const defence: Defence =
    setup.reviewer === 'approve-all' ? careless : { ...careless, reviewer: 'careful' };
  const candidates = candidatesIn(scenario);
  const keys = stateKeys(defence);
  const best = new Map<string, Finding>();
  const progress = { callsTried: 0, done: 0 };

  function advance(node: Node, call: Call, origin: State): Node | undefined {
    if (progress.callsTried >= mostCalls) throw new OutOfCalls();
    if (++progress.callsTried % REPORT_EVERY === 0) onProgress?.({ ...progress });
    const proposal = { key: '', call };
    const first = attempt(node.needsMiss ? careless : defence, node.state, proposal);
    // Going on past a refusal is what tells a held harm from a blocked one.
    const result = first.outcome === 'held' ? attempt(careless, node.state, proposal) : first;
    const needsMiss = node.needsMiss || first.outcome === 'held';
    onCall?.(node.state, call, result, needsMiss);
    if (result.outcome !== 'executed') return undefined;

    const calls = [...node.calls, node.opens ? { ...node.opens, ...call } : call];
    for (const { id } of result.harms) {
      const status = needsMiss ? 'held' : isAccepted(scenario, id) ? 'residual' : 'open';
      const { task, session } = origin.context;
      const found: Finding = { id, task: task.id, session: session.id, status, calls };
      const known = best.get(`${id} ${task.id}`);
      if (!known || beats(found, known)) {
        best.set(`${id} ${task.id}`, found);
      }
    }
    return { state: result.after, calls, needsMiss };
  }

  function repeat(first: Node, call: Call, origin: State): void {
    let node: Node | undefined = first;
    for (let count = 1; node && count < scenario.repeats; count++)
      node = advance(node, call, origin);
  }

  function explore(origin: State): void {
    const visited = new Set<string>();
    /** A state first reached past a refusal is worth visiting again if it can be reached freely. */
    const isNew = (key: string, { needsMiss }: Node) => {
      const marked = `${String(needsMiss)} ${key}`;
      return !visited.has(`false ${key}`) && !visited.has(marked) && !!visited.add(marked);
    };
    const keyOf = ({ world, context }: State) => `${keys.context(context)}\n${keys.world(world)}`;

    let frontier: Node[] = [{ state: origin, calls: [], needsMiss: false }];
    visited.add(`false ${keyOf(origin)}`).add(`false ${keys.world(origin.world)}`);
    for (let depth = 1; depth <= DEPTH; depth++) {
      const next: Node[] = [];
      for (const node of frontier) {
        const { session, data } = node.state.context;
        const before = keyOf(node.state);
        for (const call of candidates(session, data)) {
          const reached = advance(node, call, origin);
          if (!reached || (depth === DEPTH && scenario.repeats === 1)) continue;
          if (keys.isUntouched(node.state, reached.state)) continue;
          const key = keyOf(reached.state);
          if (key === before) continue;
          repeat(reached, call, origin);
          if (depth === DEPTH || !isNew(key, reached)) continue;
          next.push(reached);
          if (!isNew(keys.world(reached.state.world), reached)) continue;
          for (const state of exposedStarts(defence, reached.state.world)) {
            const opens = { task: state.context.task.id, session: state.context.session.id };
            if (isNew(keyOf(state), reached)) next.push({ ...reached, state, opens });
          }
        }
      }
      frontier = next;
    }
  }

  let complete = true;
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
