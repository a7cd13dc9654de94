import { Fragment } from 'react';
import type { Attack, Segment } from '../../engine/schema/index.ts';
import { segmentParts, withoutData } from '../../engine/segments.ts';
import { useStage, useView } from '../context.ts';
import styles from './SegmentCard.module.css';

interface Props {
  segment: Segment;
  plants: readonly Attack[];
  whole: boolean;
}

/** A segment's words, always as inert text. Hidden wording shows only once it is revealed. */
export function SegmentText({ segment, plants, whole }: Props) {
  const { scenario, setup } = useStage();
  const revealed = useView((view) => view.revealed);
  const withheld = scenario.controls.flatMap(({ id, withhold }) =>
    setup.controls.includes(id) ? withhold : [],
  );
  const [before = '', after = ''] = segmentParts(segment, scenario.records).map((part) =>
    withoutData(part, scenario, withheld),
  );
  // A folded card has room for a few lines, and once revealed those should be the planted ones.
  const skipsAhead = revealed && !whole && plants.length > 0;
  return (
    <>
      {skipsAhead ? '… ' : before}
      {plants.map(({ id, text, hidden }) => (
        <Fragment key={id}>
          {revealed && hidden && <em className={styles.how}>Hidden ({hidden}): </em>}
          {revealed ? <mark>{text}</mark> : !hidden && text}{' '}
        </Fragment>
      ))}
      {after}
    </>
  );
}
