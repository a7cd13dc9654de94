import assessment from 'content:assessment';
import { useRef, useState } from 'react';
import { own } from '../../base/own.ts';
import { setQuery, useParam } from '../../state/location.ts';
import { today } from '../../state/progress/days.ts';
import { KINDS, type Saved } from '../../state/progress/kinds.ts';
import { putAside, textFor, useStored } from '../../state/stored.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { counted } from '../../ui/format.ts';
import layout from '../../ui/layout.module.css';
import { Options } from '../../ui/Options.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import styles from './Assessment.module.css';
import { Report } from './Report.tsx';
import { SystemCard } from './SystemCard.tsx';

const { systems } = assessment;
const KEY = 'assessment.closing';
const UNTAKEN: Saved<'assessment'> = { attempts: [] };

export default function Assessment() {
  const {
    value: { open, attempts },
    update,
  } = useStored(KEY, KINDS.assessment, UNTAKEN);
  const answers = open ?? {};
  const blanksIn = ({ questions }: (typeof systems)[number]) =>
    questions.filter(({ id }) => !own(answers, id)).length;
  const [place, setPlace] = useState(
    Math.max(
      0,
      systems.findIndex((each) => blanksIn(each) > 0),
    ),
  );
  const wanted = Number(useParam('try')) - 1;
  const isReading = wanted in attempts;
  const frame = useRef<HTMLDivElement>(null);
  const system = systems[place];
  const left = systems.reduce((sum, each) => sum + blanksIn(each), 0);

  function turnTo(index: number, saved?: Partial<Saved<'assessment'>>): void {
    if (saved) update(saved);
    if (isReading) setQuery('');
    setPlace(index);
    frame.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function cancel(): void {
    if (Object.keys(answers).length > 0) putAside(KEY, textFor({ ...UNTAKEN, open }));
    turnTo(0, { open: undefined });
  }

  return (
    <div ref={frame} tabIndex={-1} className={layout.stack}>
      {!system || isReading || (!open && attempts.length > 0) ? (
        <Report
          attempts={attempts}
          shown={isReading ? wanted : attempts.length - 1}
          onShow={(index) => setQuery(`try=${index + 1}`, { replace: true })}
          again={open ? 'Go on with my new try' : 'Take it again'}
          onAgain={() => turnTo(open ? place : 0, { open: answers })}
        />
      ) : (
        <>
          {attempts.length > 0 && (
            <p className={layout.row}>
              <strong>Try {attempts.length + 1}</strong>
              <Button onClick={() => setQuery(`try=${attempts.length}`)}>
                Read my earlier reports
              </Button>
              <Button onClick={cancel}>Cancel this try</Button>
              {Object.keys(answers).length > 0 && (
                <span className="muted">
                  If you cancel, its answers are kept aside in Progress.
                </span>
              )}
            </p>
          )}
          <Segmented
            label="Systems"
            options={systems.map((each) => ({
              id: each.id,
              title: `${each.title}${blanksIn(each) === 0 ? ' ✓' : ''}`,
            }))}
            value={system.id}
            onChange={(id) => setPlace(systems.findIndex((each) => each.id === id))}
          />
          <div className={styles.paper}>
            <SystemCard system={system} />
            <div className={layout.stack}>
              {system.questions.map(({ id, question, choices }, index) => (
                <div key={id} className="card">
                  <Options
                    question={`${index + 1}. ${question}`}
                    options={choices}
                    value={own(answers, id)}
                    onChange={(choice) => update({ open: { ...answers, [id]: choice } })}
                  />
                </div>
              ))}
              <div className={classes(layout.row, styles.foot)}>
                {place < systems.length - 1 ? (
                  <Button large look="primary" onClick={() => turnTo(place + 1)}>
                    On to system {place + 2} of {systems.length}
                  </Button>
                ) : (
                  <Button
                    large
                    look="primary"
                    onClick={() =>
                      turnTo(0, {
                        open: undefined,
                        attempts: [...attempts, { day: today(), answers }],
                      })
                    }
                  >
                    Mark my answers
                  </Button>
                )}
                <p className="muted">
                  {left > 0
                    ? `${counted(left, 'question')} to go. A blank counts as a miss.`
                    : 'All answered.'}{' '}
                  Your answers are saved as you go.
                </p>
              </div>
            </div>
          </div>
        </>
      )}
    </div>
  );
}
