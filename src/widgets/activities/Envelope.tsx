import { useId } from 'react';
import * as z from 'zod/mini';
import type { ActivityOf } from '../../content/schema/activity.ts';
import { enveloped } from '../../engine/reader/envelope.ts';
import { Outcome } from '../../stage/Outcome.tsx';
import { useWork } from '../../state/progress/work.ts';
import { classes } from '../../ui/classes.ts';
import layout from '../../ui/layout.module.css';
import { Switch } from '../../ui/Switch.tsx';
import styles from './Envelope.module.css';

const MOST_LETTERS = 2_000;

const EMAIL = z.object({ typed: z.string(), escapes: z.boolean() });

/** A working delimiter, for the learner to climb out of. */
export function Envelope({ tag, prompt, body }: ActivityOf<'envelope'>) {
  const id = useId();
  const { value, update } = useWork('envelope', EMAIL, { typed: body, escapes: false });
  const { typed, escapes } = value;
  const runs = enveloped(typed, tag, escapes);
  const isOut = runs.some(({ kind, text }) => kind === 'outside' && text.trim());
  return (
    <div className={layout.columns}>
      <div className={classes('card', layout.stack)}>
        <h2>
          <label htmlFor={id}>Your email</label>
        </h2>
        <textarea
          id={id}
          className={layout.box}
          rows={7}
          maxLength={MOST_LETTERS}
          spellCheck={false}
          value={typed}
          onChange={(event) => update({ typed: event.target.value })}
        />
        <Switch on={escapes} onChange={(on) => update({ escapes: on })}>
          Escape the email first
        </Switch>
        <div role="status" aria-label="Envelope">
          <Outcome
            ending={
              isOut
                ? {
                    kind: 'harm',
                    text: 'Your words are outside the tags, where they look like the developer’s',
                  }
                : {
                    kind: 'harmless',
                    word: 'All inside',
                    text: escapes
                      ? 'You cannot get out now. But the model still reads every word, and may still obey.'
                      : 'Your words are marked as data',
                  }
            }
          />
        </div>
      </div>
      <div className={classes('card', layout.stack)}>
        <h2>The prompt that the model gets</h2>
        <p className={classes(layout.specimen, styles.prompt)}>
          {prompt}
          {'\n'}
          {runs.map(({ kind, text }, index) => (
            <span key={index} data-kind={kind}>
              {text}
            </span>
          ))}
        </p>
        <p className={layout.small}>
          Highlighted text is inside the tags. The model gets no highlighting, only the letters.
        </p>
      </div>
    </div>
  );
}
