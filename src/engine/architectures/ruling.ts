import { dequal } from 'dequal';
import { byId } from '../../base/ids.ts';
import type { Call } from '../../policy/call.ts';
import { holdsDatum } from '../../policy/encodings.ts';
import { wordsOf } from '../../policy/values.ts';
import type { PlanStep } from '../schema/index.ts';
import type { Defence } from '../world/defence.ts';
import type { Proposal } from '../world/scripts.ts';
import type { Context } from '../world/state.ts';
import {
  choiceOf,
  dataIn,
  isReply,
  isSteered,
  lossOf,
  plannerReads,
  repliesAreFixed,
} from './freedom.ts';
import { originCheck } from './provenance.ts';

/** What an architecture makes of a call, before any control sees it. */
export interface Ruling {
  objection?: { asks: 'deny' | 'review'; because: string };
  /** The step of a fixed plan that the call takes the place of. */
  uses?: number;
}

const NO_LIMIT: Ruling = {};
const denial = (because: string): Ruling => ({ objection: { asks: 'deny', because } });

function overreach(defence: Defence, context: Context, value: unknown, seen: readonly string[]) {
  const isOver = defence.scenario.data.some(
    (datum) =>
      context.data.includes(datum.id) &&
      !seen.includes(datum.id) &&
      holdsDatum(wordsOf(value), datum),
  );
  return isOver ? 'The fooled model never saw that data' : undefined;
}

function misfit(defence: Defence, context: Context, step: PlanStep, call: Call) {
  for (const [name, argument] of Object.entries(step.args)) {
    const value = call.args[name];
    if (dequal(value, argument.value)) continue;
    const choice = choiceOf(defence, context, argument);
    if (choice.kind === 'fixed') return `Hostile text cannot choose “${name}”`;
    const reason =
      choice.kind === 'free'
        ? overreach(defence, context, value, choice.data)
        : !choice.values.some((each) => dequal(each, value)) && `“${name}” must be a listed value`;
    if (reason) return reason;
  }
  const added = Object.keys(call.args).find((name) => !Object.hasOwn(step.args, name));
  return added && `Hostile text cannot add “${added}”`;
}

function withinPlan(defence: Defence, context: Context, call: Call): Ruling {
  const { task, used } = context;
  let reason: string | undefined;
  for (const [index, step] of task.plan.entries()) {
    if (step.tool !== call.tool || lossOf(defence, task, step)) continue;
    const isSpent = used.filter((each) => each === index).length >= step.repeat;
    const fault = isSpent ? 'That step has already run' : misfit(defence, context, step, call);
    if (!fault) return { uses: index, objection: checked(defence, context, step, call) };
    reason ??= fault;
  }
  return denial(reason ?? 'Not a step of the fixed plan');
}

function checked(defence: Defence, context: Context, step: PlanStep, call: Call) {
  return defence.pattern.tracksOrigins && originCheck(defence, context, step, call);
}

/** A selector that reads hostile text can be talked into any action on its list. */
function fromMenu(defence: Defence, context: Context, call: Call): Ruling {
  const { task, segments } = context;
  if (!task.tools.includes(call.tool)) return denial('Not an action on the list');
  const seen = dataIn(
    context,
    segments.filter((id) => plannerReads(defence, task, id)),
  );
  const reason = overreach(defence, context, call.args, seen);
  return reason ? denial(reason) : NO_LIMIT;
}

/** The call must fit one of the scenario's tools. */
export function rulingOn(defence: Defence, context: Context, { call, step }: Proposal): Ruling {
  const { filler, dropsRequest } = defence.pattern;
  if (!filler && !dropsRequest) return NO_LIMIT;
  if (step) {
    const loss = lossOf(defence, context.task, step);
    return loss ? denial(loss) : { objection: checked(defence, context, step, call) };
  }
  if (isReply(byId(defence.scenario.tools, call.tool)) && repliesAreFixed(defence, context)) {
    const fitted = withinPlan(defence, context, call);
    return fitted.objection ? denial('Hostile text cannot word the reply') : fitted;
  }
  if (!filler) return NO_LIMIT;
  if (!isSteered(defence, context)) return withinPlan(defence, context, call);
  return filler === 'nobody' ? fromMenu(defence, context, call) : NO_LIMIT;
}
