import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Prose } from '../../ui/Prose.tsx';
import styles from './Exercise.module.css';
import prose from './Prose.module.css';

interface Props {
  hints: readonly string[];
  comparing: boolean;
  onCompare: (comparing: boolean) => void;
}

/** One button leads through each hint and then to the solution, so the focus never has to move. */
export function Hints({ hints, comparing, onCompare }: Props) {
  const [count, setCount] = useState(0);
  const isLast = count === hints.length;
  return (
    <div className={styles.stack}>
      <p>Each hint gives more away than the last. After them comes a worked solution.</p>
      <ol className={prose.hints} aria-label="Hints" aria-live="polite">
        {hints.slice(0, count).map((hint) => (
          <li key={hint}>
            <Prose text={hint} />
          </li>
        ))}
      </ol>
      <p>
        <Button onClick={() => (isLast ? onCompare(!comparing) : setCount(count + 1))}>
          {isLast
            ? `${comparing ? 'Hide' : 'Show'} the worked solution`
            : `Show hint ${count + 1} of ${hints.length}`}
        </Button>
      </p>
    </div>
  );
}
