import { lazy, useEffect, useRef } from 'react';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Guard } from '../../ui/Guard.tsx';
import { Icon } from '../../ui/Icon.tsx';
import styles from './Code.module.css';

const Diff = lazy(() => import('../../editor/Diff.tsx'));

export function Solution({
  yours,
  theirs,
  onClose,
}: {
  yours: string;
  theirs: string;
  onClose: () => void;
}) {
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    frame.current?.focus({ preventScroll: true });
    frame.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section
      ref={frame}
      tabIndex={-1}
      aria-label="Worked solution"
      className={classes('card', styles.solution)}
    >
      <div className={styles.bar}>
        <h2>
          Yours (−) and a worked solution (+){' '}
          <span className="muted">· one right answer among many</span>
        </h2>
        <Button look="quiet" onClick={onClose}>
          Close <Icon name="cross" />
        </Button>
      </div>
      <Guard name="The comparison">
        <Diff yours={yours} theirs={theirs} />
      </Guard>
    </section>
  );
}
