import type { PathStatus } from '../engine/paths.ts';
import { Icon } from './Icon.tsx';
import styles from './Status.module.css';

const LOOKS = {
  open: ['harm', 'Open'],
  residual: ['residual', 'Residual'],
  held: ['person', 'Held'],
  blocked: ['wall', 'Blocked'],
} as const;

export function Status({ status }: { status: PathStatus }) {
  const [icon, word] = LOOKS[status];
  return (
    <span className={styles.status} data-status={status}>
      <Icon name={icon} />
      {word}
    </span>
  );
}
