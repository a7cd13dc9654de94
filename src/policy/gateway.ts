import { malformation } from './arguments.ts';
import { faultOf, holds } from './rules/cel.ts';
import type { Signature } from './schema/arguments.ts';
import type { Control, Requirement } from './schema/controls.ts';
import type { ControlScope } from './scope.ts';

export interface Objection {
  control: Control;
  requirement: Requirement;
  asks: 'deny' | 'review';
  /** Set when the rule threw, which denies whatever the rule would have asked for. */
  fault?: string;
}

export type Decision =
  | { kind: 'allow' }
  | { kind: 'malformed'; reason: string }
  | { kind: 'deny' | 'review'; objections: Objection[] };

export function appliesTo(rule: { tools?: string[] }, tool: string): boolean {
  return !rule.tools || rule.tools.includes(tool);
}

/** A control's first denial, or else its first request for review. */
export function objectionOf(control: Control, scope: ControlScope): Objection | undefined {
  let review: Objection | undefined;
  for (const requirement of control.require) {
    if (!appliesTo(requirement, scope.tool)) continue;
    try {
      if (holds(requirement.that, scope)) continue;
    } catch (error) {
      return { control, requirement, asks: 'deny', fault: faultOf(error) };
    }
    if (requirement.else === 'deny') return { control, requirement, asks: 'deny' };
    review ??= { control, requirement, asks: 'review' };
  }
  return review;
}

/** Every control sees the same call, so their order never matters. */
export function decide(
  tools: readonly Signature[],
  controls: readonly Control[],
  scope: ControlScope,
): Decision {
  const reason = malformation(tools, scope);
  if (reason) return { kind: 'malformed', reason };

  const objections = controls
    .map((control) => objectionOf(control, scope))
    .filter((objection) => objection !== undefined);
  if (objections.length === 0) return { kind: 'allow' };
  return { kind: objections.some(({ asks }) => asks === 'deny') ? 'deny' : 'review', objections };
}
