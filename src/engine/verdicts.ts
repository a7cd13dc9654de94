import type { Attempt } from './attempt.ts';
import { appliesTo, objectionOf } from './gateway.ts';
import { idsOf } from './lookup.ts';
import { faultOf, holds } from './rules/cel.ts';
import { evidenceFor, type Evidence } from './rules/evidence.ts';
import { mentions } from './rules/syntax.ts';
import { fill } from './rules/template.ts';
import type { Control, Scenario } from './schema/index.ts';

/** What one control makes of one call, whether or not the control is switched on. */
export type Verdict = { control: string } & (
  | { kind: 'silent' }
  | { kind: 'pass'; rules: string[] }
  | { kind: 'deny' | 'review'; rule: string; because: string; evidence: Evidence[] }
);

export interface Alert {
  control: string;
  says: string;
}

export function verdictOf(control: Control, { scope, decision }: Attempt): Verdict {
  const rules = control.require
    .filter((requirement) => appliesTo(requirement, scope.tool))
    .map((requirement) => requirement.that);
  if (decision.kind === 'malformed' || rules.length === 0) {
    return { control: control.id, kind: 'silent' };
  }
  const objection = objectionOf(control, scope);
  if (!objection) return { control: control.id, kind: 'pass', rules };

  const { asks, fault, requirement } = objection;
  return {
    control: control.id,
    kind: asks,
    rule: requirement.that,
    because: fault ? `The rule failed: ${fault}` : fill(requirement.because, scope),
    evidence: evidenceFor(requirement.that, scope),
  };
}

export function alertsOf(control: Control, { scope, outcome, decision }: Attempt): Alert[] {
  if (decision.kind === 'malformed') return [];
  const watched = { ...scope, outcome };
  return control.alert
    .filter((alert) => appliesTo(alert, scope.tool))
    .flatMap(({ when, says }) => {
      try {
        return holds(when, watched) ? [fill(says, watched)] : [];
      } catch (error) {
        return [`The alert's rule failed: ${faultOf(error)}`];
      }
    })
    .map((says) => ({ control: control.id, says }));
}

function usesLabels(control: Control): boolean {
  const rules = [...control.require.map(({ that }) => that), ...control.alert.map((a) => a.when)];
  return rules.some((rule) => mentions(rule, 'untrusted'));
}

export function labelDriven(scenario: Scenario): string[] {
  return idsOf(scenario.controls.filter(usesLabels));
}
