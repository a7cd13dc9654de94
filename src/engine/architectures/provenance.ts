import { byId } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import type { Call } from '../../policy/call.ts';
import { argumentsIn } from '../../policy/rules/syntax.ts';
import { leavesOf } from '../../policy/values.ts';
import type { PlanStep, Task, Tool } from '../schema/index.ts';
import type { Defence } from '../world/defence.ts';
import type { Context } from '../world/state.ts';
import { sourcesOf } from './freedom.ts';

/** The arguments that say where a tool's mail, money or request goes. */
function destinationsOf({ effects, args }: Tool): string[] {
  return effects
    .flatMap((effect) => ('to' in effect ? effect.to : 'url' in effect ? effect.url : []))
    .flatMap((source) => argumentsIn(source) ?? Object.keys(args));
}

/** The destinations that the policy checks: those taken freely from text labelled untrusted. */
export function doubtedIn({ scenario, labels }: Defence, task: Task, step: PlanStep): string[] {
  return destinationsOf(byId(scenario.tools, step.tool)).filter((name) => {
    const argument = own(step.args, name);
    if (!argument || argument.oneOf) return false;
    return sourcesOf(task, argument).some((id) => own(labels, id) === 'untrusted');
  });
}

/** A call has every source of its arguments, and only the readers whom all those sources allow. */
export function originCheck(
  defence: Defence,
  { task, session }: Context,
  step: PlanStep,
  call: Call,
): { asks: 'deny' | 'review'; because: string } | undefined {
  const { segments, tools } = defence.scenario;
  const doubted = doubtedIn(defence, task, step);
  if (doubted.length === 0) return undefined;
  const lists = Object.values(step.args)
    .flatMap((argument) => sourcesOf(task, argument))
    .map((id) => byId(segments, id).readers)
    .filter((readers) => readers !== 'anyone');
  const pays = byId(tools, step.tool).effects.some(({ kind }) => kind === 'pay');
  if (pays || lists.length === 0) {
    return { asks: 'review', because: 'Untrusted text chose where it goes' };
  }
  const mayRead = (address: string) =>
    lists.every((readers) =>
      [session.email, ...readers].some((reader) => reader.toLowerCase() === address),
    );
  return doubted
    .flatMap((name) => leavesOf(call.args[name]))
    .every((to) => mayRead(String(to).toLowerCase()))
    ? undefined
    : { asks: 'deny', because: 'Not an allowed reader of this data' };
}
