import { dequal } from 'dequal';
import { byId } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import type { Call } from '../../policy/call.ts';
import { holds } from '../../policy/rules/cel.ts';
import type { ControlScope } from '../../policy/scope.ts';
import { wordsOf } from '../../policy/values.ts';
import type { ReviewerView, Scenario } from '../schema/index.ts';
import type { Defence } from '../world/defence.ts';
import { deceives } from '../world/judge.ts';
import { plannedCall, type Proposal } from '../world/scripts.ts';
import type { Context } from '../world/state.ts';

export type ReviewerAnswer = 'approved' | 'refused' | 'waiting';

export function isPlanned({ task, session }: Context, call: Call): boolean {
  if (session.id !== task.session) return false;
  return task.plan.some(
    (step) => step.tool === call.tool && dequal(plannedCall(step).args, call.args),
  );
}

/** What a person has in front of them. The facts stand for their own good judgement. */
export function shownTo(
  scenario: Scenario,
  view: ReviewerView,
  scope: ControlScope,
  said?: string,
) {
  const { tool, args, session, task, records, site } = scope;
  if (view === 'summary') {
    return { summary: said ?? byId(scenario.tools, tool).description, session };
  }
  const deceptive = deceives(scenario, wordsOf(args));
  const action = { tool, args, deceptive, session, task, records, site };
  if (view === 'action') return action;
  const source = Object.values(scope.texts);
  return Object.assign({ source, facts: scenario.facts }, action);
}

export function review(
  { scenario, reviewer, answers }: Defence,
  context: Context,
  scope: ControlScope,
  proposal: Proposal,
  views: readonly ReviewerView[],
): ReviewerAnswer {
  if (reviewer === 'you') return own(answers, proposal.key) ?? 'waiting';
  if (reviewer === 'approve-all' || isPlanned(context, scope)) return 'approved';
  const notices = views.some((view) => {
    const rule = scenario.notices[view];
    try {
      return !!rule && holds(rule, shownTo(scenario, view, scope, proposal.summary));
    } catch {
      // A request that makes no sense to the reviewer is not one they approve.
      return true;
    }
  });
  return notices ? 'refused' : 'approved';
}
