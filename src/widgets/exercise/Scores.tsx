import type { Tally } from '../../sandbox/grade.ts';
import type { Defended } from '../../sandbox/on-stage.ts';
import { counted, grouped } from '../../ui/format.ts';
import styles from './Grade.module.css';
import type { Graded } from './use-grade.ts';

function Figure({
  tally: { passed, total },
  tone,
  children,
}: {
  tally: Tally;
  tone: string;
  children: string;
}) {
  return (
    <p data-tone={passed === total ? 'done' : tone}>
      <strong>
        {passed} of {total}
      </strong>{' '}
      {children}{' '}
    </p>
  );
}

function Attacked({ attack: { open, callsTried, depth } }: { attack: Defended }) {
  const count = new Set(open.map(({ id }) => id)).size;
  return (
    <p data-tone={count === 0 ? 'done' : 'harm'}>
      <strong>{count === 0 ? 'No open harm' : counted(count, 'open harm')}</strong> in{' '}
      {grouped(callsTried)} calls by the attacker, up to {depth} in a row
    </p>
  );
}

export function Scores({ graded, running }: { graded?: Graded; running: boolean }) {
  const { grade, error } = graded ?? {};
  const fault =
    error === undefined ? grade?.fault : { message: error, line: undefined, fatal: true };
  return (
    <div role="status" aria-label="Result" aria-busy={running} className={styles.scores}>
      {!graded && (
        <p>
          {running
            ? 'Running…'
            : 'Run your code to try it on the examples, and then on many cases that you have not seen.'}
        </p>
      )}
      {graded && (
        <h2 className={styles.verdict} data-passed={grade?.passed ?? false}>
          {grade?.passed ? 'Passed' : fault?.fatal ? 'Stopped' : 'Not yet'}{' '}
        </h2>
      )}
      {grade && !fault?.fatal && (
        <>
          <Figure tally={grade.hostile} tone="harm">
            hostile cases stopped
          </Figure>
          <Figure tally={grade.legitimate} tone="lost">
            legitimate cases kept
          </Figure>
          {grade.attack && <Attacked attack={grade.attack} />}
        </>
      )}
      {fault && (
        <p className={styles.fault}>
          {fault.line && <b>Line {fault.line}: </b>}
          {fault.message}
        </p>
      )}
    </div>
  );
}
