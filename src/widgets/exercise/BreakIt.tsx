import { useState } from 'react';
import type { Exercise } from '../../content/types.ts';
import type { TypedCase } from '../../sandbox/own-cases.ts';
import type { Trial } from '../../sandbox/trial.ts';
import { Prose } from '../../ui/Prose.tsx';
import { CaseForm } from './CaseForm.tsx';
import styles from './Exercise.module.css';
import { tryCode } from './grader.ts';
import prose from './Prose.module.css';
import { TrialView } from './TrialView.tsx';

interface Props {
  exercise: Exercise;
  bug: NonNullable<Exercise['bug']>;
  onBroken: (typed: TypedCase) => void;
}

/** Inputs go to the code as it was handed over, whatever is in the editor now. */
export function BreakIt({ exercise, bug, onBroken }: Props) {
  const [trial, setTrial] = useState<Trial>();

  async function attempt(typed: TypedCase): Promise<string | undefined> {
    const result = await tryCode(exercise, bug.code, typed);
    setTrial('trial' in result ? result.trial : undefined);
    if ('problem' in result) return result.problem;
    if (!result.trial.passed) onBroken(typed);
    return undefined;
  }

  return (
    <div className={styles.stack}>
      <p className={prose.story}>
        <Prose text={bug.story} /> Read it against the task, and change this input until it gives a
        wrong answer. Do that before you press Run, which gives the bug away.
      </p>
      <CaseForm exercise={exercise} action="Try to break it" onSubmit={attempt} />
      <div role="status" aria-label="Break it" className={styles.stack}>
        {trial && (
          <>
            <p>
              <strong>{trial.passed ? 'It held.' : 'You broke it.'}</strong>{' '}
              {trial.passed
                ? 'That answer is right. Try another input.'
                : 'That is the original code’s answer, and the input is now one of your cases. Repair the code in the editor, and run it.'}
            </p>
            <TrialView names={[]} trial={trial} />
          </>
        )}
      </div>
      <details>
        <summary className="muted">A nudge</summary>
        <Prose text={bug.hint} />
      </details>
    </div>
  );
}
