import type { Call } from './call.ts';
import type { OwnFunction } from './rules/own-function.ts';
import type { Fields, Records } from './schema/basics.ts';
import type { Settings } from './settings.ts';

export interface PastCall extends Call {
  task: string;
  session: string;
  at: number;
}

/** All that a control can read: what a real application knows, and nothing of what the judge does. */
export interface ControlScope extends Call {
  /** Who is acting. It comes from signing in, and never from the model. */
  session: Fields & { id: string; email: string };
  task: Fields;
  records: Records;
  history: readonly PastCall[];
  /** The segments this task has read that the learner labelled untrusted. */
  untrusted: readonly string[];
  /** The words of each segment read, with nothing to mark any that were planted. */
  texts: Readonly<Record<string, string>>;
  settings: Settings;
  yours?: OwnFunction;
  /** How many calls have executed in this conversation. */
  steps: number;
  /** Minutes on the simulated clock. */
  now: number;
  site: string;
}
