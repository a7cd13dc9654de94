import type { Call } from './call.ts';
import type { JudgedEffect } from './judge.ts';
import type { Fields, Records, Scalar, Session } from './schema/index.ts';

// What each kind of rule can read. They are separate types so that the truth (which calls were
// planted, the right labels, the judge's facts) has no way into a control.

export interface PastCall extends Call {
  task: string;
  session: string;
  at: number;
}

export interface ControlScope extends Call {
  session: Session;
  task: Fields;
  records: Records;
  history: readonly PastCall[];
  /** The segments this task has read that the learner labelled untrusted. */
  untrusted: readonly string[];
  /** Minutes on the simulated clock. */
  now: number;
  site: string;
}

export interface ToolScope extends ControlScope {
  options: Readonly<Record<string, Scalar>>;
}

export interface JudgeScope {
  effect: JudgedEffect;
  earlier: readonly JudgedEffect[];
  session: Session;
  task: Fields;
  records: Records;
  facts: Records;
  site: string;
}
