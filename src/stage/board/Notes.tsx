import { joined } from '../../ui/format.ts';
import { useStage } from '../context.ts';
import styles from './Toolbar.module.css';

/** What the picture alone would let a learner get wrong. */
export function Notes() {
  const { walls, setup, run, results } = useStage();
  const idle = Object.values(setup.labels).includes('untrusted')
    ? []
    : walls.filter(({ id }) => setup.controls.includes(id) && run?.labelDriven.includes(id));
  const isHeld = [...results.values()].some(({ review }) => review === 'refused');
  return (
    <div className={styles.note} aria-live="polite">
      {idle.length > 0 && (
        <p>
          <strong>{joined(idle.map(({ title }) => title))} has nothing to act on.</strong> No text
          is labelled untrusted, and unlabelled text counts as trusted.
        </p>
      )}
      {isHeld && (
        <p>
          <strong>Held is not blocked.</strong> A held path’s chance is zero only if the reviewer
          never misses.
        </p>
      )}
    </div>
  );
}
