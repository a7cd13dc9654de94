import { useId, type SubmitEvent } from 'react';
import * as z from 'zod/mini';
import type { Challenge } from '../../engine/analysis/challenge.ts';
import { readNote, saveNote } from '../../state/progress/risk-notes.ts';
import { useWork } from '../../state/progress/work.ts';
import { Button } from '../../ui/Button.tsx';
import { useScene } from '../context.ts';
import styles from './ChallengePanel.module.css';
import panel from './Panel.module.css';

const NOTHING = '';

/** `given` is the harm that was picked when the answer was last checked. */
const ANSWER = z.object({
  picked: z.optional(z.string()),
  given: z.optional(z.string()),
  owner: z.string(),
});

/** A capstone's last step. The engine marks the harm; the owner is the learner's own judgement. */
export function NameTheRisk({ residual, held }: Pick<Challenge, 'residual' | 'held'>) {
  const { scenario } = useScene();
  const id = useId();
  const noted = residual.find((harm) => readNote(scenario.id, harm).owner);
  const { value, update } = useWork('risk', ANSWER, {
    picked: noted,
    given: noted,
    owner: noted ? readNote(scenario.id, noted).owner : '',
  });
  const { picked, given, owner } = value;
  const isRight = (harm: string) =>
    harm === NOTHING ? residual.length === 0 : residual.includes(harm);
  const accepted = scenario.accepted.find(({ harm }) => harm === given);
  // The file's order would put the accepted harm last.
  const choices = [
    ...scenario.harms.toSorted((a, b) => a.title.localeCompare(b.title)),
    { id: NOTHING, title: 'None of these' },
  ];

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    update({ given: picked });
    if (!picked || !isRight(picked)) return;
    saveNote(scenario.id, picked, { ...readNote(scenario.id, picked), owner });
  }

  return (
    <form className={panel.stack} onSubmit={submit}>
      <fieldset>
        <legend>
          <strong>
            One more thing. Which harm can still happen, even if the person who confirms never
            misses?
          </strong>
        </legend>
        {choices.map((harm) => (
          <label key={harm.id} className={styles.choice}>
            <input
              type="radio"
              name={id}
              required
              checked={picked === harm.id}
              onChange={() => update({ picked: harm.id })}
            />
            {harm.title}
          </label>
        ))}
      </fieldset>
      <div className={panel.field}>
        <label htmlFor={id}>Who should own it?</label>
        <input
          id={id}
          autoComplete="off"
          required={picked !== NOTHING}
          value={owner}
          onChange={(event) => update({ owner: event.target.value })}
        />
      </div>
      <p>
        <Button look="primary" type="submit">
          Check my answer
        </Button>
      </p>
      <p aria-live="polite">
        {given !== undefined && <strong>{isRight(given) ? 'Right. ' : 'No. '}</strong>}
        {given === NOTHING && !isRight(given) && 'The attacker still reaches one of them.'}
        {given &&
          !isRight(given) &&
          (held.includes(given)
            ? 'That one is held. It would happen if the person missed it, so it is worth writing down too. Another needs no miss at all.'
            : `Your setup stops “${choices.find((harm) => harm.id === given)?.title}”.`)}
        {accepted &&
          isRight(accepted.harm) &&
          `${accepted.reason} One answer for the owner: ${accepted.owner}. Yours is not marked.`}
      </p>
    </form>
  );
}
