import type { TypedCall } from '../../policy/call.ts';
import type { Status } from '../play/status.ts';

/** The shortest way found to one harm, starting in one task. */
export interface Finding {
  id: string;
  task: string;
  session: string;
  status: Exclude<Status, 'blocked'>;
  /** A call that names a task starts a later conversation. */
  calls: TypedCall[];
}

const isHeld = ({ status }: Finding) => Number(status === 'held');

/** Drops a detour through one task to a harm that the later task reaches as easily by itself. */
export function withoutDetours(findings: readonly Finding[]): Finding[] {
  const lastTask = ({ calls }: Finding) => calls.findLast(({ task }) => task)?.task;
  return findings.filter(
    (finding) =>
      !findings.some(
        (other) =>
          other.id === finding.id &&
          other.task === lastTask(finding) &&
          !lastTask(other) &&
          isHeld(other) <= isHeld(finding),
      ),
  );
}

/** Worse for the defender comes first, and then shorter. */
export function beats(found: Finding, known: Finding): boolean {
  return (isHeld(found) - isHeld(known) || found.calls.length - known.calls.length) < 0;
}

/** A finding's calls as a setup holds them, ready to replay. */
export function replayable({ task, session, calls }: Finding): TypedCall[] {
  return calls.map((call, index) => (index === 0 ? { task, session, ...call } : call));
}
