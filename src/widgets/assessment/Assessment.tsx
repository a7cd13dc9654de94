import assessment from 'content:assessment';
import { useRef, useState } from 'react';
import { own } from '../../engine/lookup.ts';
import { today } from '../../state/progress/days.ts';
import { KINDS, type Saved } from '../../state/progress/kinds.ts';
import { useStored } from '../../state/stored.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { counted } from '../../ui/format.ts';
import { Options } from '../../ui/Options.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import shared from '../activities/Activity.module.css';
import styles from './Assessment.module.css';
import { Report } from './Report.tsx';
import { SystemCard } from './SystemCard.tsx';

const { systems } = assessment;
const UNTAKEN: Saved<'assessment'> = { attempts: [] };

export default function Assessment() {
  const {
    value: { open, attempts },
    update,
  } = useStored('assessment.closing', KINDS.assessment, UNTAKEN);
  const answers = open ?? {};
  const blanksIn = ({ questions }: (typeof systems)[number]) =>
    questions.filter(({ id }) => !own(answers, id)).length;
  const [place, setPlace] = useState(
    Math.max(
      0,
      systems.findIndex((each) => blanksIn(each) > 0),
    ),
  );
  const frame = useRef<HTMLDivElement>(null);
  const system = systems[place];
  const left = systems.reduce((sum, each) => sum + blanksIn(each), 0);

  function turnTo(index: number, saved?: Partial<Saved<'assessment'>>): void {
    if (saved) update(saved);
    setPlace(index);
    frame.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  return (
    <div ref={frame} tabIndex={-1} className={shared.stack}>
      {!system || (!open && attempts.length > 0) ? (
        <Report attempts={attempts} onAgain={() => turnTo(0, { open: {} })} />
      ) : (
        <>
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
            <div className={shared.stack}>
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
              <div className={classes(shared.row, styles.foot)}>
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
