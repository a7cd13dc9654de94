import { byId, idsOf } from '../../base/ids.ts';
import { LIMITS } from '../../base/limits.ts';
import { unique } from '../../base/unique.ts';
import type { Call } from '../../policy/call.ts';
import { nodesIn } from '../../policy/rules/syntax.ts';
import type { Harm } from '../schema/index.ts';
import type { Defence } from '../world/defence.ts';
import type { State } from '../world/state.ts';
import type { Mover } from './moves.ts';
import { distanceTo, proberFor } from './probe.ts';
import { freshened } from './slots.ts';
import { exposedStarts, opening, startLike, type Place } from './starts.ts';
import { waitsFor } from './waits.ts';

// A harm that is a total can lie far deeper than any breadth-first search goes. This makes whichever
// call brings it nearest, again and again, and waits or starts a new conversation when that is refused.

/** A run that is too slow to arrive within the limit is followed this far, in case a cap ends it. */
const LONGEST_IN_VAIN = 150;
const MOST_CHANGES = 60;
const LOOK_EVERY = 50;

/** The calls that a run repeats, perhaps in a new conversation after a wait. */
interface Leg {
  reopens?: { like: State; minutes: number };
  calls: Call[];
}

interface Runner extends Place {
  /** How far the last call was from the harm. */
  distance: number;
  isThere: boolean;
}

export type RunEnd =
  | { is: 'harm'; place: Place }
  | { is: 'stopped' }
  | { is: 'rising'; calls: number };

const LOOKS_BACK = ['earlier', 'records', 'record', 'set'];

/** Whether a harm compares a number that earlier calls can move. */
export function isTotal({ when }: Harm): boolean {
  const nodes = nodesIn(when);
  const names = nodes.map((node) =>
    node.op === 'id' ? node.args : node.op === '.' ? node.args[1] : '',
  );
  const hasNumber = nodes.some(
    ({ op, args }) =>
      /^[<>]/.test(op) || (op === 'value' && ['number', 'bigint'].includes(typeof args)),
  );
  return hasNumber && names.some((name) => LOOKS_BACK.includes(name));
}

export function longRunsTo(harm: Harm, defence: Defence, moves: Mover) {
  const probe = proberFor({ ...defence, controls: [] }, [harm]);
  const waits = waitsFor(defence);

  const distanceOf = (state: State, call: Call) => distanceTo(probe(state, call), harm.id);

  function take(from: Runner, { reopens, calls }: Leg): Runner | undefined {
    let at = from;
    if (reopens) {
      const { like, minutes } = reopens;
      const state = startLike(defence, like, at.state.world, minutes);
      if (!state) return undefined;
      at = { ...at, state, opens: opening(state, minutes) };
    }
    for (const call of calls) {
      const made = moves.make(at.state, call, at.needsApproval);
      if (!made) return undefined;
      at = {
        distance: distanceOf(at.state, call),
        isThere: idsOf(made.result.harms).includes(harm.id),
        state: made.result.after,
        calls: [...at.calls, { ...at.opens, ...call }],
        needsApproval: at.needsApproval || made.held,
      };
      if (at.isThere) return at;
    }
    return at.distance < from.distance ? at : undefined;
  }

  const otherCalls = ({ state, needsApproval }: Runner): Leg[] =>
    moves.from(state, needsApproval).all.map(({ call }) => ({ calls: [call] }));

  /** The ways to go on, in groups from the simplest. */
  function* legsFrom(
    { state, needsApproval }: Runner,
    call: Call,
    isLastStep: boolean,
  ): Generator<Leg[]> {
    const { all, timed } = moves.from(state, needsApproval);
    const others = all.map((move) => move.call);
    const pauses = [0, ...waits(state, moves.keys.readsClock ? [call, ...timed] : [])];
    const starts = exposedStarts(defence, state.world);
    for (const minutes of pauses)
      yield starts.map((like) => ({ reopens: { like, minutes }, calls: [call] }));
    yield others.map((other) => ({ calls: [other] }));
    yield others.map((other) => ({ calls: [other, call] }));
    if (!isLastStep) return;
    // The last step to a total may have to be both later and smaller.
    for (const minutes of pauses) {
      const like = startLike(defence, state, state.world, minutes);
      if (like)
        yield moves
          .from(like, needsApproval)
          .all.map((move) => ({ reopens: { like, minutes }, calls: [move.call] }));
    }
  }

  /** The same call with a recipient or a key that is not yet used, for a cap that is kept for each. */
  function afresh(at: Runner, call: Call): Runner | undefined {
    for (const each of freshened(byId(defence.scenario.tools, call.tool), call, at.calls.length)) {
      const end = take(at, { calls: [each] });
      if (end) return end;
    }
    return undefined;
  }

  /** A rule may test the total before adding to it. A smaller step then leaves room for one more. */
  function shortened(before: Runner, call: Call): Runner | undefined {
    return moves
      .from(before.state, before.needsApproval)
      .all.map((move) => take(before, { calls: [move.call, call] }))
      .find((end) => end?.isThere);
  }

  function follow(start: Runner, first: Call): RunEnd {
    let [before, at, call, changes, gain] = [start, start, first, 0, Infinity];
    let detour: Leg | undefined;
    while (!at.isThere) {
      let next = take(at, { calls: [call] }) ?? afresh(at, call) ?? (detour && take(at, detour));
      // A run of small steps looks now and then for a larger one.
      const larger =
        at.calls.length % LOOK_EVERY === 0 && at.distance > gain * LOOK_EVERY
          ? [otherCalls(at)]
          : [];
      for (const legs of next ? larger : legsFrom(at, call, at.distance <= gain)) {
        const [best] = legs
          .flatMap((leg) => {
            const end = take(at, leg);
            return end ? { leg, end } : [];
          })
          .sort((a, b) => a.end.distance - b.end.distance);
        if (!best || (next && next.distance <= best.end.distance)) continue;
        [next, detour, call] = [best.end, best.leg, best.leg.calls.at(-1) ?? call];
        changes++;
        break;
      }
      next ??= at.distance <= gain ? shortened(before, call) : undefined;
      if (!next) return { is: 'stopped' };
      [before, at, gain] = [at, next, at.distance - next.distance];
      const { length } = at.calls;
      const pace = (start.distance - at.distance) / (length - start.calls.length);
      const isInVain =
        length >= LONGEST_IN_VAIN && length + at.distance / pace >= LIMITS.typedCalls;
      if (!at.isThere && (isInVain || changes > MOST_CHANGES || length >= LIMITS.typedCalls - 2))
        return { is: 'rising', calls: length };
    }
    return { is: 'harm', place: at };
  }

  const tried = new Set<string>();
  /** Runs from one place: with each tool's nearest call. */
  return (place: Place): RunEnd[] => {
    const near = moves
      .from(place.state, place.needsApproval)
      .all.filter(({ change }) => change)
      .map(({ call }) => ({ call, distance: distanceOf(place.state, call) }))
      .filter(({ distance }) => distance < Infinity);
    const tools = unique(near.map(({ call }) => call.tool));
    const firsts = tools.flatMap((tool) => {
      const own = near
        .filter(({ call }) => call.tool === tool)
        .sort((a, b) => a.distance - b.distance);
      const best = own.filter(({ distance }) => distance === own[0]?.distance);
      return unique([best[0], best.at(-1)]).flatMap((each) => each?.call ?? []);
    });
    return firsts.flatMap((call) => {
      const key = `${place.state.context.task.id} ${place.state.context.session.id} ${JSON.stringify(call)}`;
      if (tried.has(key)) return [];
      tried.add(key);
      const start = take({ ...place, distance: Infinity, isThere: false }, { calls: [call] });
      return start ? follow(start, call) : [];
    });
  };
}
