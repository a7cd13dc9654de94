import { useRef, useState } from 'react';
import { swapIn, usableAside } from '../../../state/progress/merge.ts';
import type { Progress } from '../../../state/progress/snapshot.ts';
import { putText, textFor } from '../../../state/stored.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { clipped, counted } from '../../../ui/format.ts';
import { Section } from '../../../ui/Section.tsx';
import { isOrphan, titleOf } from './describe.ts';
import styles from './Progress.module.css';

const MOST_SHOWN = { entries: 20, letters: 20_000 };

/** Code and written answers keep their own lines, so that they can be read and copied. */
function readable(value: object): string {
  return Object.entries(value)
    .filter(([name]) => name !== 'at')
    .map(([name, each]) => `${name}: ${typeof each === 'string' ? each : JSON.stringify(each)}`)
    .join('\n');
}

export function KeptAside({ entries, aside }: Progress) {
  const [most, setMost] = useState(MOST_SHOWN.entries);
  const [done, setDone] = useState('');
  const status = useRef<HTMLParagraphElement>(null);
  const orphans = Object.entries(entries).filter(([key]) => isOrphan(key));
  const kept = [
    ...Object.entries(aside),
    ...orphans.map(([key, value]) => [key, textFor(value)] as const),
  ];
  if (kept.length === 0 && !done) return null;

  function tell(what: string): void {
    setDone(what);
    status.current?.focus();
  }
  function row([key, text]: (typeof kept)[number]) {
    const [title, value] = [clipped(titleOf(key), 120), usableAside(key, text)];
    const takeUp = () => {
      swapIn(key, text);
      tell(`${title}: that copy is now in use. Anything that it replaced is kept here.`);
    };
    const forget = () => {
      if (!confirm(`Delete this copy for good? (${title})`)) return;
      putText(key, null);
      tell(`${title}: that copy is deleted.`);
    };
    return (
      <li key={key}>
        <details>
          <summary>{title}</summary>
          <div className={styles.stack}>
            <p className={styles.quote}>
              {clipped(value ? readable(value) : text, MOST_SHOWN.letters)}
            </p>
            <p className={styles.buttons}>
              {value && !isOrphan(key) && <Button onClick={takeUp}>Use this copy</Button>}
              <Button look="quiet" onClick={forget}>
                Delete this copy
              </Button>
            </p>
          </div>
        </details>
      </li>
    );
  }

  return (
    <Section
      title="Kept aside"
      lead="When two copies of your work differ, the lab uses one and keeps the other here. It also keeps whatever it cannot read. Every export holds them all."
    >
      <div className={classes('card', styles.stack)}>
        <p ref={status} tabIndex={-1} role="status" aria-label="Copies" className="muted">
          {done || counted(kept.length, 'copy', 'copies')}
        </p>
        <ul className={styles.stack}>{kept.slice(0, most).map(row)}</ul>
        {kept.length > most && (
          <p>
            <Button onClick={() => setMost(most * 5)}>Show more</Button>
          </p>
        )}
      </div>
    </Section>
  );
}
