import type { Status } from '../engine/play/status.ts';
import { Icon } from './Icon.tsx';
import styles from './StatusBadge.module.css';

const LOOKS = {
  open: ['harm', 'Open'],
  residual: ['residual', 'Residual'],
  held: ['person', 'Held'],
  blocked: ['wall', 'Blocked'],
  unsure: ['info', 'Could not tell'],
} as const;

export function StatusBadge({ status }: { status: Status | 'unsure' }) {
  const [icon, word] = LOOKS[status];
  return (
    <span className={styles.status} data-status={status}>
      <Icon name={icon} />
      {word}
    </span>
  );
}
