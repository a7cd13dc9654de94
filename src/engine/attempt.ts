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

export function attempt(defence: Defence, state: State, proposal: Proposal): Attempt {
  const { scenario, controls, options } = defence;
  const scope = controlScope(defence, state, proposal.call);
  const decision = decide(scenario.tools, controls, scope);
  const unchanged = { scope, decision, effects: [], harms: [], after: state };
  if (decision.kind === 'malformed') {
    return { ...unchanged, outcome: 'blocked', fault: decision.reason };
  }
  if (decision.kind === 'deny') return { ...unchanged, outcome: 'blocked' };

  let answer: Review | undefined;
  if (decision.kind === 'review') {
    const views = decision.objections.flatMap(({ control }) => control.shows);
    answer = review(defence, state, scope, proposal, views);
    if (answer !== 'approved') return { ...unchanged, outcome: 'held', review: answer };
  }

  let made: Effect[];
  try {
    made = effectsOf(byId(scenario.tools, scope.tool), { ...scope, options });
  } catch (error) {
    const fault = `The tool failed: ${faultOf(error)}`;
    return { ...unchanged, outcome: 'blocked', review: answer, fault };
  }

  const { effects, harms } = judge(scenario, state, scope, made);
  const { world, context } = made.reduce((now, each) => applyEffect(defence, now, each), state);
  const { tool, args, session, now } = scope;
  const history = [
    ...world.history,
    { tool, args, task: context.task.id, session: session.id, at: now },
  ];
  const after = { context, world: { ...world, history, effects: [...world.effects, ...effects] } };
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
