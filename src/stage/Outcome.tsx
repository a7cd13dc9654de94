import { Icon } from '../ui/Icon.tsx';
import { ENDING_ICONS, type Ending } from './ending.ts';
import styles from './Outcome.module.css';

export function Outcome({ ending: { kind, word, text } }: { ending: Ending }) {
  return (
    <p className={styles.outcome} data-kind={kind}>
      <Icon name={ENDING_ICONS[kind]} />
      <span>
        {kind === 'harm' && <span className="unseen">Harm: </span>}
        {word && <strong>{word} · </strong>}
        {text}
      </span>
    </p>
  );
}
