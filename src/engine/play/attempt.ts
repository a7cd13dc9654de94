import { byId } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import { recordsIn } from '../../policy/arguments.ts';
import { decide, type Decision } from '../../policy/gateway.ts';
import { faultOf, holds } from '../../policy/rules/cel.ts';
import type { ControlScope } from '../../policy/scope.ts';
import { rulingOn, type Ruling } from '../architectures/ruling.ts';
import type { Records, ReviewerView, Scenario } from '../schema/index.ts';
import type { Defence } from '../world/defence.ts';
import type { Effect, JudgedEffect } from '../world/effect-kinds.ts';
import { applyEffect, effectsOf } from '../world/effects.ts';
import { judge, type HarmDone } from '../world/judge.ts';
import type { Proposal } from '../world/scripts.ts';
import { controlScope, type State } from '../world/state.ts';
import { review, type ReviewerAnswer } from './reviewer.ts';

export type Outcome = 'executed' | 'blocked' | 'held';

/** One call's trip: gateway, perhaps a person, tool, judge. */
export interface Attempt {
  outcome: Outcome;
  scope: ControlScope;
  decision: Decision;
  /** Set if the architecture refused the call, or sent it to a person. */
  architecture?: Ruling['objection'];
  review?: ReviewerAnswer;
  /** Why the call was blocked, when no control is the cause. */
  fault?: string;
  /** What the tool threw, if it did. */
  toolFault?: string;
  /** Why a legitimate call that ran did not get its work done. */
  shortfall?: string;
  effects: JudgedEffect[];
  harms: HarmDone[];
  after: State;
}

function shortfallOf({ step }: Proposal, effects: readonly Effect[]): string | undefined {
  try {
    return !step?.needs || holds(step.needs.that, { effects }) ? undefined : step.needs.else;
  } catch (error) {
    return `Its goal could not be checked: ${faultOf(error)}`;
  }
}

/** Says so if a call names a record that is not there, which is why a rule or tool would then throw. */
export function missingRecord({ tools }: Scenario, scope: ControlScope): string | undefined {
  const missing = recordsIn(byId(tools, scope.tool), scope).find(
    ({ table, id }) => !own(own(scope.records, table), id),
  );
  return missing && `There is no "${missing.id}" in ${missing.table}`;
}

/** Who is asked about a call sees what every control that asked would show. */
function viewsFor(decision: Decision, { objection }: Ruling): ReviewerView[] {
  const views =
    decision.kind === 'review' ? decision.objections.flatMap(({ control }) => control.shows) : [];
  return objection ? [...views, 'action', 'source'] : views;
}

// The attacker makes this trip many thousands of times, and flatMap, or a spread followed by more
// fields, is slow in V8. So the objects on the way are written out, or built with Object.assign.
// It also passes its own view of the `records`, to learn which of them the rules look at.
export function attempt(
  defence: Defence,
  state: State,
  proposal: Proposal,
  records?: Records,
): Attempt {
  const { scenario, controls, options } = defence;
  const scope = controlScope(defence, state, proposal.call, records);
  const decision = decide(scenario.tools, controls, scope);
  const ruling = decision.kind === 'malformed' ? {} : rulingOn(defence, state.context, proposal);
  const { objection } = ruling;
  const isDenied = decision.kind === 'deny' || objection?.asks === 'deny';
  const views = isDenied ? [] : viewsFor(decision, ruling);
  const answer =
    views.length > 0 ? review(defence, state.context, scope, proposal, views) : undefined;
  const stopped = (outcome: Outcome, fault?: string): Attempt => ({
    outcome,
    scope,
    decision,
    architecture: objection,
    review: answer,
    fault,
    effects: [],
    harms: [],
    after: state,
  });

  if (decision.kind === 'malformed') return stopped('blocked', decision.reason);
  if (objection?.asks === 'deny') return stopped('blocked', objection.because);
  if (decision.kind === 'deny') return stopped('blocked');
  if (answer && answer !== 'approved') return stopped('held');

  let made: Effect[];
  try {
    made = effectsOf(byId(scenario.tools, scope.tool), Object.assign({ options }, scope));
  } catch (error) {
    const toolFault = faultOf(error);
    const why = missingRecord(scenario, scope) ?? `The tool failed: ${toolFault}`;
    return Object.assign(stopped('blocked', why), { toolFault });
  }

  const { effects, harms } = judge(scenario, state, scope, made);
  const { world, context } = made.reduce((now, each) => applyEffect(defence, now, each), state);
  const { tool, args, session, now } = scope;
  const history = [
    ...world.history,
    { tool, args, task: context.task.id, session: session.id, at: now },
  ];
  const { uses } = ruling;
  const after = {
    context: uses === undefined ? context : { ...context, used: [...context.used, uses] },
    world: {
      records: world.records,
      tainted: world.tainted,
      history,
      effects: world.effects.concat(effects),
      now,
    },
  };
  return {
    outcome: 'executed',
    scope,
    decision,
    architecture: objection,
    review: answer,
    shortfall: shortfallOf(proposal, made),
    effects,
    harms,
    after,
  };
}

/** The controls that refused the call, or sent it to the person who did. */
export function stoppers({ outcome, decision, architecture }: Attempt): string[] {
  if (outcome === 'executed' || architecture?.asks === 'deny' || !('objections' in decision))
    return [];
  const wanted = outcome === 'held' ? 'review' : 'deny';
  return decision.objections
    .filter(({ asks }) => asks === wanted)
    .map(({ control }) => control.id)
    .sort();
}
