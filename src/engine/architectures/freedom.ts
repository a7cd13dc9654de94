import { byId } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import { unique } from '../../base/unique.ts';
import { leavesIn } from '../../policy/arguments.ts';
import type { PlannedArgument, PlanStep, Task, Tool, Value } from '../schema/index.ts';
import type { Defence } from '../world/defence.ts';
import { isFixed } from '../world/scripts.ts';
import type { Context } from '../world/state.ts';

/** What hostile text can make of one planned argument. Free text can hold only `data`. */
export type Freedom =
  | { kind: 'fixed' }
  | { kind: 'listed'; values: readonly Value[] }
  | { kind: 'free'; data: readonly string[] };

export function sourcesOf(task: Task, argument: PlannedArgument): string[] {
  return isFixed(argument) ? [] : [argument.from ?? task.reads].flat();
}

export function isReply({ effects }: Tool): boolean {
  return effects.some(({ kind }) => kind === 'show');
}

/** The request, and whatever the task starts with that was not labelled untrusted. */
export function plannerReads({ labels }: Defence, task: Task, segment: string): boolean {
  if (segment === task.askedIn) return true;
  return task.reads.includes(segment) && own(labels, segment) !== 'untrusted';
}

/** True if hostile text reaches the model that picks the calls. */
export function isSteered(defence: Defence, { task, hostile, exposed }: Context): boolean {
  return defence.pattern.filler ? hostile.some((id) => plannerReads(defence, task, id)) : exposed;
}

export function repliesAreFixed(defence: Defence, { task, hostile }: Context): boolean {
  const { filler, dropsRequest } = defence.pattern;
  if (filler === 'nobody') return true;
  return !!dropsRequest && hostile.length > 0 && hostile.every((id) => id === task.askedIn);
}

export function dataIn({ holds }: Context, segments: readonly string[]): string[] {
  return unique(segments.flatMap((id) => own(holds, id) ?? []));
}

export function choiceOf(defence: Defence, context: Context, argument: PlannedArgument): Freedom {
  const { filler = 'nobody' } = defence.pattern;
  if (isFixed(argument) || filler === 'nobody') return { kind: 'fixed' };
  if (filler === 'shared') {
    return context.exposed ? { kind: 'free', data: context.data } : { kind: 'fixed' };
  }
  const sources = sourcesOf(context.task, argument);
  const hostile = sources.filter((id) => context.hostile.includes(id));
  if (hostile.length === 0) return { kind: 'fixed' };
  if (argument.oneOf) return { kind: 'listed', values: argument.oneOf };
  return { kind: 'free', data: dataIn(context, filler === 'isolated' ? hostile : sources) };
}

/** Why the pattern cannot make one of a task's legitimate calls, or nothing if it can. */
export function lossOf(defence: Defence, task: Task, step: PlanStep): string | undefined {
  const { filler, dropsRequest } = defence.pattern;
  const tool = byId(defence.scenario.tools, step.tool);
  const isKeptAway = (segment: string) => !plannerReads(defence, task, segment);
  if (filler && isKeptAway(step.askedIn ?? task.askedIn))
    return 'A fixed plan cannot take new steps';

  for (const [name, argument] of Object.entries(step.args)) {
    const sources = sourcesOf(task, argument);
    if (dropsRequest && isReply(tool) && sources.includes(task.askedIn)) {
      return 'The reply needs the dropped request';
    }
    if (!sources.some(isKeptAway)) continue;
    if (filler === 'nobody') return 'The selector never reads results';
    const isListed = argument.oneOf !== undefined;
    const isOpen = leavesIn(tool.args).some(
      ([path, { type }]) => path.split('.')[0] === name && ['text', 'email', 'url'].includes(type),
    );
    if (filler === 'isolated' && isOpen && !isListed && !isReply(tool)) {
      return 'Readers may not pass free text on';
    }
  }
  return undefined;
}
