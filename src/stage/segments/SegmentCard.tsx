import { useEffect, useRef, useState } from 'react';
import { own } from '../../engine/lookup.ts';
import type { Label, Segment } from '../../engine/schema/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useStage, useView } from '../context.ts';
import { LabelChoice } from './LabelChoice.tsx';
import styles from './SegmentCard.module.css';
import { SegmentText } from './SegmentText.tsx';

/** About two lines of a card. Longer text folds. */
const SHORT = 90;

function Reason({ segment, given }: { segment: Segment; given?: Label }) {
  const right = given === segment.label;
  const verdict = right ? 'Right.' : `${given ? 'No' : 'Not labelled'}: it is ${segment.label}.`;
  return (
    <p className={styles.reason} data-right={right}>
      <strong>
        <Icon name={right ? 'check' : 'cross'} /> {verdict}
      </strong>{' '}
      {segment.why}
    </p>
  );
}

export function SegmentCard({ segment }: { segment: Segment }) {
  const { scenario, setup, focus, store } = useStage();
  const checked = useView((view) => view.checked);
  const spotlight = useView((view) =>
    view.spotlight?.segment === segment.id ? view.spotlight : undefined,
  );
  const [opened, setOpened] = useState(false);
  const card = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (spotlight) card.current?.focus();
  }, [spotlight]);

  const given = own(setup.labels, segment.id);
  const plants = scenario.attacks.filter(
    (attack) => focus.attacks !== false && attack.segment === segment.id,
  );
  const folds = plants.length > 0 || (segment.text?.length ?? Infinity) > SHORT;
  const whole = !folds || opened || spotlight !== undefined;

  function toggle(): void {
    setOpened(!whole);
    if (spotlight) store.setState({ spotlight: undefined });
  }

  return (
    <li ref={card} tabIndex={-1} className={styles.card} data-label={given}>
      <div className={styles.top}>
        <h3>{segment.title}</h3>
        {focus.labels !== false && <LabelChoice segment={segment} />}
      </div>
      <div className={styles.source}>
        <span>{segment.source}</span>
        {folds && (
          <Button look="text" aria-expanded={whole} onClick={toggle}>
            {whole ? 'Fold' : 'Read all'}
            <span className="unseen">: {segment.title}</span>
          </Button>
        )}
      </div>
      <p className={whole ? styles.whole : styles.folded} data-planted={plants.length > 0}>
        <SegmentText segment={segment} plants={plants} whole={whole} />
      </p>
      {checked && <Reason segment={segment} given={given} />}
    </li>
  );
}
