import type { Call } from './call.ts';
import type { Effect } from './effects.ts';
import type { JudgedEffect } from './judge.ts';
import type { Guard } from './rules/guard.ts';
import type { Fields, Records, Scalar, Session } from './schema/index.ts';
import type { Settings } from './settings.ts';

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
  /** The words of each segment read, with nothing to mark any that were planted. */
  texts: Readonly<Record<string, string>>;
  settings: Settings;
  yours?: Guard;
  /** How many calls have executed in this conversation. */
  steps: number;
  /** Minutes on the simulated clock. */
  now: number;
  site: string;
}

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
  session: Session;
  task: Fields;
  records: Records;
  facts: Records;
  site: string;
}
