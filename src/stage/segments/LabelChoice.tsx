import { useId } from 'react';
import type { Label, Segment } from '../../engine/schema/index.ts';
import { useScene } from '../context.ts';
import styles from './SegmentCard.module.css';

const CHOICES = [
  ['trusted', 'Trusted'],
  ['untrusted', 'Untrusted'],
] as const;

/** Saving is fetched when it is first needed, to keep it out of the first scene. */
async function noteFirst(scenario: string, segment: string, label: Label): Promise<void> {
  (await import('../../state/progress/scenarios.ts')).noteLabel(scenario, segment, label);
}

export function LabelChoice({ segment, given }: { segment: Segment; given?: Label }) {
  const { scenario, change } = useScene();
  const name = useId();
  return (
    <div role="radiogroup" aria-label={segment.title} className={styles.choice}>
      {CHOICES.map(([label, word]) => (
        <label key={label} data-label={label}>
          <input
            type="radio"
            name={name}
            checked={given === label}
            onChange={() => {
              // Changing a label that was given is an experiment, not a first try.
              if (!given) void noteFirst(scenario.id, segment.id, label);
              change(({ labels }) => ({ labels: { ...labels, [segment.id]: label } }));
            }}
          />
          {word}
        </label>
      ))}
    </div>
  );
}
