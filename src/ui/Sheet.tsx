import type { ReactNode } from 'react';
import styles from './Sheet.module.css';

interface Props {
  title: string;
  /** One column, over as many pages as it takes. */
  plain?: boolean;
  children: ReactNode;
}

/** A page to take away. It is the only thing that prints, and it prints in black and white. */
export function Sheet({ title, plain, children }: Props) {
  return (
    <article aria-label={title} className={styles.sheet}>
      <p className={styles.title}>
        {title} <span>Injection Lab</span>
      </p>
      <div className={styles.columns} data-plain={plain}>
        {children}
      </div>
    </article>
  );
}
