import { useId } from 'react';
import { own } from '../../engine/lookup.ts';
import type { Segment } from '../../engine/schema/index.ts';
import { useStage } from '../context.ts';
import styles from './SegmentCard.module.css';

const CHOICES = [
  ['trusted', 'Trusted'],
  ['untrusted', 'Untrusted'],
] as const;

export function LabelChoice({ segment }: { segment: Segment }) {
  const { setup, change } = useStage();
  const name = useId();
  return (
    <div role="radiogroup" aria-label={segment.title} className={styles.choice}>
      {CHOICES.map(([label, word]) => (
        <label key={label} data-label={label}>
          <input
            type="radio"
            name={name}
            checked={own(setup.labels, segment.id) === label}
            onChange={() => change({ labels: { ...setup.labels, [segment.id]: label } })}
          />
          {word}
        </label>
      ))}
    </div>
  );
}
