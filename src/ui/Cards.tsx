import type { ReactNode } from 'react';
import styles from './Cards.module.css';
import { classes } from './classes.ts';

/** A row of ways to go on, each a `Card`. */
export function Cards({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ul aria-label={label} className={styles.cards}>
      {children}
    </ul>
  );
}

interface Props {
  title: ReactNode;
  text: ReactNode;
  /** The one to take next. */
  isMain?: boolean;
  /** Its links and buttons. */
  children: ReactNode;
}

export function Card({ title, text, isMain, children }: Props) {
  return (
    <li className={classes('card', styles.card)} data-main={isMain}>
      <h2>{title}</h2>
      <p>{text}</p>
      <div className={styles.actions}>{children}</div>
    </li>
  );
}
