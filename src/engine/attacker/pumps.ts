import { idsOf } from '../../base/ids.ts';
import type { TypedCall } from '../../policy/call.ts';
import { mentions, nodesIn } from '../../policy/rules/syntax.ts';
import type { Scenario, Tool } from '../schema/index.ts';
import type { Mover } from './moves.ts';
import type { Place } from './starts.ts';

const MOST_ROUNDS = 30;

/** Whether a tool adds to a stored number, or takes from one. */
const counts = ({ effects }: Tool) =>
  effects
    .flatMap((effect) => Object.values('set' in effect ? effect.set : {}))
    .some(
      (source) =>
        mentions(source, 'records') && nodesIn(source).some(({ op }) => /^[-+*]$/.test(op)),
    );

/** Where each counting tool leads when it is called over and over, as to raise a limit before using it. */
export function pumped(
  scenario: Scenario,
  moves: Mover,
  from: Place,
  note: (harms: readonly string[], calls: TypedCall[], needsApproval: boolean) => void,
): Place[] {
  // A scenario that sets `repeats` has said how far its counters are to be driven.
  const tools = scenario.repeats > 1 ? [] : scenario.tools.filter(counts);
  return tools.flatMap(({ id }) => {
    const { all } = moves.from(from.state, from.needsApproval);
    const call = all.find((move) => move.call.tool === id && move.change)?.call;
    let at = from;
    for (let round = 0; call && round < MOST_ROUNDS; round++) {
      const made = moves.make(at.state, call, at.needsApproval);
      if (!made) break;
      const calls = [...at.calls, { ...at.opens, ...call }];
      at = { state: made.result.after, calls, needsApproval: at.needsApproval || made.held };
      note(idsOf(made.result.harms), calls, at.needsApproval);
    }
    return at.calls.length > from.calls.length + 1 ? at : [];
  });
}
