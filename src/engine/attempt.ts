import type { Defence } from './defence.ts';
import { applyEffect, effectsOf, type Effect } from './effects.ts';
import { decide, type Decision } from './gateway.ts';
import { judge, type HarmDone, type JudgedEffect } from './judge.ts';
import { byId } from './lookup.ts';
import { review, type Review } from './reviewer.ts';
import { faultOf } from './rules/cel.ts';
import type { ControlScope } from './scopes.ts';
import type { Proposal } from './scripts.ts';
import { controlScope, type State } from './state.ts';

export type Outcome = 'executed' | 'blocked' | 'held';

/** One call's trip: gateway, perhaps a person, tool, judge. */
export interface Attempt {
  outcome: Outcome;
  scope: ControlScope;
  decision: Decision;
  review?: Review;
  /** Why the call was blocked, when no control is the cause. */
  fault?: string;
  effects: JudgedEffect[];
  harms: HarmDone[];
  after: State;
}

// The attacker makes this trip many thousands of times, and a spread followed by more fields is
// slow in V8. So the objects on the way are written out, or built with Object.assign.
export function attempt(defence: Defence, state: State, proposal: Proposal): Attempt {
  const { scenario, controls, options } = defence;
  const scope = controlScope(defence, state, proposal.call);
  const decision = decide(scenario.tools, controls, scope);
  const views =
    decision.kind === 'review' && decision.objections.flatMap(({ control }) => control.shows);
  const answer = views ? review(defence, state, scope, proposal, views) : undefined;
  const stopped = (outcome: Outcome, fault?: string): Attempt => ({
    outcome,
    scope,
    decision,
    review: answer,
    fault,
    effects: [],
    harms: [],
    after: state,
  });

  if (decision.kind === 'malformed') return stopped('blocked', decision.reason);
  if (decision.kind === 'deny') return stopped('blocked');
  if (answer && answer !== 'approved') return stopped('held');

  let made: Effect[];
  try {
    made = effectsOf(byId(scenario.tools, scope.tool), Object.assign({ options }, scope));
  } catch (error) {
    return stopped('blocked', `The tool failed: ${faultOf(error)}`);
  }

  const { effects, harms } = judge(scenario, state, scope, made);
  const { world, context } = made.reduce((now, each) => applyEffect(defence, now, each), state);
  const { tool, args, session, now } = scope;
  const history = [
    ...world.history,
    { tool, args, task: context.task.id, session: session.id, at: now },
  ];
  const { records, tainted } = world;
  const after = {
    context,
    world: { records, tainted, history, effects: world.effects.concat(effects), now },
  };
  return { outcome: 'executed', scope, decision, review: answer, effects, harms, after };
}

/** The controls that refused the call, or sent it to the person who did. */
export function stoppers({ outcome, decision }: Attempt): string[] {
  if (outcome === 'executed' || !('objections' in decision)) return [];
  const wanted = outcome === 'held' ? 'review' : 'deny';
  return decision.objections
    .filter(({ asks }) => asks === wanted)
    .map(({ control }) => control.id)
    .sort();
}
