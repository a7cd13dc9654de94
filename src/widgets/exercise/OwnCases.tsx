import type { Exercise } from '../../content/types.ts';
import type { OwnResult, TypedCase } from '../../sandbox/own-cases.ts';
import { Button } from '../../ui/Button.tsx';
import { clipped } from '../../ui/format.ts';
import { CaseForm } from './CaseForm.tsx';
import { Check } from './Check.tsx';
import styles from './Exercise.module.css';
import { tryCode } from './grader.ts';
import { TrialView } from './TrialView.tsx';
import type { Graded } from './use-grade.ts';

const MOST_CASES = 50;

export const isSameCase = (a: TypedCase, b: TypedCase) => JSON.stringify(a) === JSON.stringify(b);

interface Props {
  exercise: Exercise;
  cases: readonly TypedCase[];
  graded?: Graded;
  onAdd: (typed: TypedCase) => void;
  onRemove: (typed: TypedCase) => void;
}

function Body({
  names,
  typed,
  result,
}: {
  names: readonly string[];
  typed: TypedCase;
  result?: OwnResult;
}) {
  if (!result) return <code>{typed.args.join('\n')}</code>;
  if ('problem' in result) return <p>{result.problem}</p>;
  return (
    <>
      <TrialView names={names} trial={result.trial} />
      {result.isAgainstTask && (
        <p>The answer that you expect here is not one that the task accepts.</p>
      )}
    </>
  );
}

export function OwnCases({ exercise, cases, graded, onAdd, onRemove }: Props) {
  async function add(typed: TypedCase): Promise<string | undefined> {
    if (cases.length >= MOST_CASES)
      return `An exercise keeps at most ${MOST_CASES} cases. Remove one first.`;
    if (cases.some((each) => isSameCase(each, typed))) return 'You already have this case.';
    // Only the case is being checked here, so it runs against code that is known to work.
    const result = await tryCode(exercise, exercise.solution, typed);
    if ('problem' in result) return result.problem;
    onAdd(typed);
    return undefined;
  }

  return (
    <div className={styles.stack}>
      <p>
        When an input fools your code, keep it. Your cases run each time you do, so an old bug
        cannot come back unseen. They do not change your marks.
      </p>
      <ul aria-label="My cases">
        {cases.map((typed, index) => {
          const result =
            graded?.grade?.own[graded.own.findIndex((each) => isSameCase(each, typed))];
          const passed = result && 'trial' in result && result.trial.passed;
          return (
            <Check
              key={JSON.stringify(typed)}
              passed={passed}
              title={clipped(typed.args.join(', '), 44) || '(empty)'}
              open={passed === false}
            >
              <Body names={exercise.names} typed={typed} result={result} />
              <Button look="text" onClick={() => onRemove(typed)}>
                Remove<span className="unseen"> case {index + 1}</span>
              </Button>
            </Check>
          );
        })}
      </ul>
      <CaseForm exercise={exercise} action="Add and run" withExpected onSubmit={add} />
    </div>
  );
}
