import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import styles from './Mark.module.css';

export function Mark({ right, children }: { right: boolean; children: ReactNode }) {
  return (
    <span className={styles.mark} data-right={right}>
      <Icon name={right ? 'check' : 'cross'} /> {children}
    </span>
  );
}
