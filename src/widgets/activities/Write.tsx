import { useId, useRef, useState } from 'react';
import * as z from 'zod/mini';
import type { ActivityOf } from '../../content/schema/activity.ts';
import type { Saved } from '../../state/progress/kinds.ts';
import { useWork } from '../../state/progress/work.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import layout from '../../ui/layout.module.css';

const TICKS = z.object({ ticks: z.array(z.string()) });

interface Props extends ActivityOf<'write'> {
  saved: Saved<'step'>;
  onSave: (part: Partial<Saved<'step'>>) => void;
}

/** The learner commits to an answer, and only then sees a strong one. */
export function Write({
  setting,
  question,
  strong,
  points,
  saved: { draft, answers = [] },
  onSave,
}: Props) {
  const id = useId();
  const [skipped, setSkipped] = useState(false);
  const { value, update } = useWork('write', TICKS, { ticks: [] });
  const { ticks } = value;
  const model = useRef<HTMLElement>(null);
  const isShown = answers.length > 0 || skipped;

  function commit(): void {
    onSave({ answers: [...answers, draft?.trim() ?? ''], draft: undefined });
    model.current?.focus();
  }

  return (
    <div className={layout.columns}>
      <div className={classes('card', layout.stack)}>
        {setting.map((text) => (
          <p key={text} className={layout.prose}>
            {text}
          </p>
        ))}
        <h2 id={`${id}q`} className={layout.prose}>
          <strong>{question}</strong>
        </h2>
        {answers.map((answer, index) => (
          <div key={index}>
            <h3 className={layout.small}>You wrote{answers.length > 1 && ` (try ${index + 1})`}</h3>
            <p className={classes(layout.specimen, layout.prose)}>{answer}</p>
          </div>
        ))}
        <label htmlFor={id} className={layout.small}>
          Your answer{answers.length > 0 && ', again'}
        </label>
        <textarea
          id={id}
          aria-describedby={`${id}q`}
          className={layout.box}
          rows={answers.length > 0 ? 2 : 7}
          value={draft ?? ''}
          onChange={(event) => onSave({ draft: event.target.value })}
        />
        <div className={layout.row}>
          <Button look={isShown ? 'plain' : 'primary'} idle={!draft?.trim()} onClick={commit}>
            Commit my answer
          </Button>
          <Button look="text" idle={isShown} onClick={() => setSkipped(true)}>
            Show one without answering
          </Button>
        </div>
      </div>
      <section
        ref={model}
        tabIndex={-1}
        aria-label="A strong answer"
        className={classes('card', layout.stack)}
      >
        <h2>A strong answer</h2>
        {isShown ? (
          <>
            {strong.map((text) => (
              <p key={text} className={layout.prose}>
                {text}
              </p>
            ))}
            <fieldset className={layout.stack}>
              <legend className={layout.small}>Tick what yours had. This is self-scored.</legend>
              {points.map((point) => (
                <label key={point}>
                  <input
                    type="checkbox"
                    checked={ticks.includes(point)}
                    onChange={({ target }) =>
                      update({
                        ticks: points.filter((each) =>
                          each === point ? target.checked : ticks.includes(each),
                        ),
                      })
                    }
                  />{' '}
                  {point}
                </label>
              ))}
            </fieldset>
          </>
        ) : (
          <p className="muted">
            It appears once you commit to yours. An answer always looks obvious after you have read
            it, so write first.
          </p>
        )}
      </section>
    </div>
  );
}
