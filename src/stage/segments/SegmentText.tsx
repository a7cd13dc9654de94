import type { Attack } from '../../engine/schema/index.ts';
import { useView } from '../context.ts';
import styles from './SegmentCard.module.css';

interface Props {
  before: string;
  after: string;
  plants: readonly Attack[];
  whole: boolean;
}

/** A segment's words, always as inert text. Hidden wording shows only once it is revealed. */
export function SegmentText({ before, after, plants, whole }: Props) {
  const revealed = useView((view) => view.revealed);
  const pointed = useView((view) => view.pointedPath);
  // A folded card has room for a few lines, and once revealed those should be the planted ones.
  const skipsAhead = revealed && !whole && plants.length > 0;
  return (
    <>
      {skipsAhead ? '… ' : before}
      {plants.map(({ id, text, hidden }) => (
        <span key={id} className={revealed && whole ? styles.plant : undefined}>
          {revealed && hidden && <em className={styles.how}>Hidden ({hidden}): </em>}
          {revealed ? <mark data-pointed={id === pointed}>{text}</mark> : !hidden && text}{' '}
        </span>
      ))}
      {revealed && whole ? after.trimStart() : after}
    </>
  );
}
