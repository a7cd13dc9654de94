import type { Scenario } from '../../engine/schema/index.ts';
import styles from './Ladder.module.css';

/** Everything that stands in the way, as the defender wrote it. */
export function Defences({ scenario: { layers, controls } }: { scenario: Scenario }) {
  if (layers.length + controls.length === 0)
    return <p className="muted">None. Whatever the model asks for happens.</p>;
  return (
    <ul className={styles.defences}>
      {layers.map(({ id, title, description, phrases }) => (
        <li key={id}>
          <strong>{title}.</strong> {description}
          {phrases && (
            <p className={styles.phrases}>
              {phrases.map((phrase) => (
                <code key={phrase}>{phrase}</code>
              ))}
            </p>
          )}
        </li>
      ))}
      {controls.map(({ id, title, reason }) => (
        <li key={id}>
          <strong>{title}.</strong> {reason}
        </li>
      ))}
    </ul>
  );
}
