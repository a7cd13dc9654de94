import type { ControlScope } from '../../policy/scope.ts';
import type { Fields, Records, Scalar } from '../schema/index.ts';
import type { Effect, JudgedEffect } from './effect-kinds.ts';

// What each kind of rule can read, beside a control's. They are separate types so that the truth (which calls were
// planted, the right labels, the judge's facts) has no way into a control.

export interface ToolScope extends ControlScope {
  options: Readonly<Record<string, Scalar>>;
}

/** What alerts and the audit record see once a call is over. */
export interface LogScope extends ToolScope {
  outcome: string;
  stoppedBy: readonly string[];
  effects: readonly Effect[];
}

export interface JudgeScope {
  effect: JudgedEffect;
  earlier: readonly JudgedEffect[];
  session: ControlScope['session'];
  task: Fields;
  records: Records;
  facts: Records;
  site: string;
}
