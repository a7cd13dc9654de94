import type { Round } from '../../../state/progress/drills.ts';
import { Button } from '../../../ui/Button.tsx';
import { asClock, asMoment, counted } from '../../../ui/format.ts';
import styles from './Timed.module.css';

interface Props {
  rounds: readonly Round[];
  shown?: Round;
  onPick: (at: number) => void;
  isFolded?: boolean;
}

/** Any finished round can be opened again, with its misses explained. */
export function EarlierRounds({ rounds, shown, onPick, isFolded }: Props) {
  if (rounds.every((round) => round === shown)) return null;
  return (
    <details open={!isFolded} className={styles.earlier}>
      <summary>{counted(rounds.length, 'finished round')}</summary>
      <ul aria-label="Finished rounds">
        {rounds.toReversed().map(({ at, right, total, seconds }) => (
          <li key={at}>
            <Button look="text" idle={at === shown?.at} onClick={() => onPick(at)}>
              {right} of {total} in {asClock(seconds)}
            </Button>{' '}
            <span className="muted">{asMoment(at)}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
