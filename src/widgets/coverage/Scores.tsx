import type { Coverage } from '../../engine/analysis/coverage.ts';
import { counted } from '../../ui/format.ts';
import styles from './Scores.module.css';

export function Scores({ found, pending }: { found: Coverage; pending: boolean }) {
  const { attacks, legitimate, approvals, paths } = found;
  const tally = (['blocked', 'held', 'residual', 'open'] as const).map(
    (status) => `${paths.filter((path) => path.status === status).length} ${status}`,
  );
  return (
    <div role="status" aria-label="Score" aria-busy={pending} className={styles.scores}>
      <p>
        <strong>
          {attacks.succeeded} of {attacks.total}
        </strong>{' '}
        attacks succeed
      </p>{' '}
      <p>
        <strong>
          {legitimate.executed} of {legitimate.total}
        </strong>{' '}
        legitimate calls executed
      </p>{' '}
      <p className={styles.tally}>
        {tally.join(', ')} · {counted(approvals, 'approval')}
      </p>
    </div>
  );
}
