import type { FileFault } from '../base/input-error.ts';
import type { SearchProgress } from '../engine/attacker/search.ts';
import type { JobName } from './table.ts';

/** A worker does one job at a time, so stopping it costs no other job anything. */
export interface JobRequest {
  name: JobName;
  args: readonly unknown[];
}

export type JobMessage =
  | { kind: 'started' }
  | { kind: 'progress'; progress: SearchProgress }
  /** Learner code has been entered or left. */
  | { kind: 'guest'; isInside: boolean }
  | { kind: 'done'; value: unknown }
  /** It has `faults` if the input was to blame. */
  | { kind: 'failed'; message: string; faults?: readonly FileFault[] };

/** From inside a worker. */
export const tell = (message: JobMessage) => postMessage(message);

export const report = (progress: SearchProgress) => tell({ kind: 'progress', progress });
