import type { ReactNode } from 'react';
import styles from './Sheet.module.css';

/** A page to take away. It is the only thing that prints, and it prints in black and white. */
export function Sheet({ title, children }: { title: string; children: ReactNode }) {
  return (
    <article aria-label={title} className={styles.sheet}>
      <p className={styles.title}>
        {title} <span>Injection Lab</span>
      </p>
      <div className={styles.columns}>{children}</div>
    </article>
  );
}
