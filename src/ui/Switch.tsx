import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './Switch.module.css';

interface Props {
  on: boolean;
  onChange: (on: boolean) => void;
  children: ReactNode;
  description?: string;
  className?: string;
}

export function Switch({ on, onChange, children, description, className }: Props) {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      title={description}
      className={classes(styles.switch, className)}
      onClick={() => onChange(!on)}
    >
      <span className={styles.track} />
      <span>{children}</span>
    </button>
  );
}
