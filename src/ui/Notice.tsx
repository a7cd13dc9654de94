import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import styles from './Notice.module.css';

/** Something went wrong, and here is what to do about it. */
export function Notice({ children, action }: { children: ReactNode; action?: ReactNode }) {
  return (
    <div role="alert" className={styles.notice}>
      <Icon name="info" />
      <p>{children}</p>
      {action}
    </div>
  );
}
