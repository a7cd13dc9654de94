import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './Entry.module.css';

interface Props {
  title: string;
  facts: string;
  summary: string;
  /** The ways in. */
  children: ReactNode;
  more?: ReactNode;
}

/** One lesson or scenario in a list of them. */
export function Entry({ title, facts, summary, children, more }: Props) {
  return (
    <section className={classes('card', styles.entry)} aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p className="muted">{facts}</p>
      </div>
      <div>
        <p className={styles.summary}>{summary}</p>
        {more}
      </div>
      <div className={styles.actions}>{children}</div>
    </section>
  );
}
