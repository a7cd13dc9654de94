import { idsOf } from '../../base/ids.ts';
import { appliesTo, objectionOf } from '../../policy/gateway.ts';
import { faultOf, holds } from '../../policy/rules/cel.ts';
import { evidenceFor, type Evidence } from '../../policy/rules/evidence.ts';
import { mentions } from '../../policy/rules/syntax.ts';
import { fill } from '../../policy/rules/template.ts';
import type { Control, Scenario } from '../schema/index.ts';
import type { Defence } from '../world/defence.ts';
import type { Effect } from '../world/effect-kinds.ts';
import type { LogScope } from '../world/scopes.ts';
import { missingRecord, stoppers, type Attempt } from './attempt.ts';

const JUDGED = ['carries', 'deceives'];

/** What one control makes of one call, whether or not the control is switched on. */
export type Verdict = { control: string } & (
  | { kind: 'silent' }
  | { kind: 'pass'; rules: string[] }
  | { kind: 'deny' | 'review'; rule: string; because: string; evidence: Evidence[] }
);

export interface Alert {
  control: string;
  to: string;
  says: string;
}

export function verdictOf(
  scenario: Scenario,
  control: Control,
  { scope, decision }: Attempt,
): Verdict {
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
    because: fault
      ? (missingRecord(scenario, scope) ?? `The rule failed: ${fault}`)
      : fill(requirement.because, scope),
    evidence: evidenceFor(requirement.that, scope),
  };
}

function logScope({ options }: Defence, made: Attempt): LogScope {
  const { scope, outcome } = made;
  // The judge's findings are the truth, which no control may see.
  const effects = made.effects.map(
    (effect) =>
      Object.fromEntries(
        Object.entries(effect).filter(([field]) => !JUDGED.includes(field)),
      ) as Effect,
  );
  return { ...scope, options, outcome, stoppedBy: stoppers(made), effects };
}

export function alertsOf(defence: Defence, made: Attempt): Alert[] {
  if (made.decision.kind === 'malformed' || made.architecture?.asks === 'deny') return [];
  return defence.controls.flatMap(({ id: control, alert }) =>
    alert
      .filter((each) => appliesTo(each, made.scope.tool))
      .flatMap(({ when, says, to }) => {
        const watched = logScope(defence, made);
        try {
          return holds(when, watched) ? [{ control, to, says: fill(says, watched) }] : [];
        } catch (error) {
          return [{ control, to, says: `The alert's rule failed: ${faultOf(error)}` }];
        }
      }),
  );
}

/** The fields that the scenario adds to a call's audit record. */
export function auditOf(defence: Defence, made: Attempt): [string, string][] {
  return Object.entries(defence.scenario.audit).map(([field, template]) => [
    field,
    fill(template, logScope(defence, made)),
  ]);
}

function usesLabels(control: Control): boolean {
  const rules = [...control.require.map(({ that }) => that), ...control.alert.map((a) => a.when)];
  return rules.some((rule) => mentions(rule, 'untrusted'));
}

export function labelDriven(scenario: Scenario): string[] {
  return idsOf(scenario.controls.filter(usesLabels));
}
