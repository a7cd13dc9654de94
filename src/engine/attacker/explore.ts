import { idsOf } from '../../base/ids.ts';
import { once, type Once } from '../../base/memo.ts';
import type { TypedCall } from '../../policy/call.ts';
import type { Defence } from '../world/defence.ts';
import { freshWorld, type State, type World } from '../world/state.ts';
import { doubt } from './doubts.ts';
import { isTotal, longRunsTo } from './long-runs.ts';
import type { Move, Mover } from './moves.ts';
import { pumped } from './pumps.ts';
import { exposedStarts, opening, startLike, type Place } from './starts.ts';
import type { Watch } from './suspects.ts';
import { waitsFor } from './waits.ts';

/** Once every harm is found, a level with more states than this is not worth its time. */
const MOST_IDLE = 60;

interface Keyed {
  state: State;
  key: string;
}

interface Node extends Place, Keyed {
  /** For a conversation with no call yet, the world before it began. */
  before?: World;
}

export interface Notebook {
  note: (harms: readonly string[], calls: TypedCall[], needsApproval: boolean) => void;
  /** Whether the harm has been reached with nobody's approval. */
  has: (harm: string) => boolean;
}

/** Gives a function that searches breadth first from one start, and follows any totals from its first two levels. */
export function explorerFor(defence: Defence, moves: Mover, depth: number, watch: Watch) {
  const { scenario } = defence;
  const { keys, keyOf } = moves;
  const waits = waitsFor(defence);
  // Many starting points lead through the same states, so what follows each is worked out once.
  const repeated = once<Once<Omit<Move, 'change'>[]>>();
  const reachedBy = once<Once<Keyed & { worldKey: string }>>();
  const laterStarts = once<Keyed[]>();

  function repeats({ state, needsApproval }: Node, move: Move): Omit<Move, 'change'>[] {
    const { call } = move;
    const rounds: Omit<Move, 'change'>[] = [];
    let [now, held] = [moves.after(state, move), needsApproval || move.held];
    while (rounds.length + 1 < scenario.repeats) {
      const made = moves.make(now, call, held);
      if (!made) break;
      [now, held] = [made.result.after, held || made.held];
      rounds.push({ call, held, harms: idsOf(made.result.harms) });
    }
    return rounds;
  }

  return (origin: State, { note, has }: Notebook): void => {
    const visited = new Set([`false ${keyOf(origin)}`, `false ${keys.world(origin.world)}`]);
    /** A state first reached past a refusal is worth visiting again if it can be reached freely. */
    const isNew = (key: string, needsApproval: boolean) => {
      const marked = `${String(needsApproval)} ${key}`;
      return !visited.has(`false ${key}`) && !visited.has(marked) && !!visited.add(marked);
    };

    /** The same point in a sequence, in a conversation that begins after a wait. */
    function* waited(node: Node): Generator<Node> {
      const { state, key, calls, needsApproval, before } = node;
      if (!keys.readsClock) return;
      for (const minutes of waits(state, moves.from(state, needsApproval, key).timed)) {
        const later = startLike(defence, state, before ?? state.world, minutes);
        if (!later || !isNew(keyOf(later), needsApproval)) continue;
        const opens = calls.length > 0 ? opening(later, minutes) : { minutes };
        yield { state: later, key: keyOf(later), calls, opens, needsApproval };
      }
    }

    function* follow(node: Node, move: Move, isLast: boolean): Generator<Node> {
      const { call } = move;
      const calls = [...node.calls, node.opens ? { ...node.opens, ...call } : call];
      const needsApproval = node.needsApproval || move.held;
      note(move.harms, calls, needsApproval);
      if (!move.change) return;
      const rounds =
        scenario.repeats > 1 ? repeated(node.key, once)(move, () => repeats(node, move)) : [];
      for (const [index, { harms, held }] of rounds.entries())
        if (harms.length > 0)
          note(harms, [...calls, ...rounds.slice(0, index + 1).map(() => call)], held);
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
      for (const start of starts)
        if (isNew(start.key, needsApproval))
          yield {
            ...start,
            calls,
            opens: opening(start.state),
            needsApproval,
            before: state.world,
          };
    }

    const totals = scenario.harms
      .filter(isTotal)
      .map((harm) => [harm.id, longRunsTo(harm, defence, moves)] as const);
    const rising = new Map<string, number>();
    function followTotals(node: Node): void {
      for (const [harm, runsFrom] of totals)
        for (const end of has(harm) || rising.has(harm) ? [] : runsFrom(node)) {
          if (end.is === 'harm') note([harm], end.place.calls, end.place.needsApproval);
          if (end.is === 'rising') rising.set(harm, end.calls);
        }
    }

    let frontier: Node[] = [
      {
        state: origin,
        key: keyOf(origin),
        calls: [],
        needsApproval: false,
        before: freshWorld(scenario),
      },
    ];
    const isOver = () => frontier.length > MOST_IDLE && scenario.harms.every(({ id }) => has(id));
    for (let level = 1; level <= depth && !isOver(); level++) {
      const isLast = level === depth;
      const nodes = frontier.flatMap((node) => [node, ...waited(node)]);

      frontier = nodes.flatMap((node) => {
        const { all, last } = moves.from(node.state, node.needsApproval, node.key);
        const next = (isLast ? last : all).flatMap((move) => [...follow(node, move, isLast)]);
        const far = level === 1 ? pumped(scenario, moves, node, note) : [];
        return [...next, ...far.map((place) => ({ ...place, key: keyOf(place.state) }))];
      });
      if (level <= 2) nodes.forEach(followTotals);
    }

    for (const [harm, calls] of rising)
      if (!has(harm))
        watch.note(
          doubt(
            'still-rising',
            harm,
            `Harm "${harm}" was still getting nearer after ${calls} calls in a row.`,
          ),
        );
  };
}
