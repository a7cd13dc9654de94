import { verdictWords, type Bounds } from '../engine/attacker/verdict.ts';
import { Icon } from '../ui/Icon.tsx';
import styles from './SearchVerdict.module.css';

interface Props {
  bounds: Bounds;
  /** How many harms the search reached. */
  harms: number;
  noun?: string;
}

/** A search's verdict, its bounds and its doubts, to go inside a paragraph. */
export function SearchVerdict({ bounds, harms, noun }: Props) {
  const { headline, rest, reuse, doubts } = verdictWords(bounds, harms, noun);
  return (
    <>
      <strong>{headline}</strong>
      {rest} {reuse && <span className={styles.reuse}>{reuse} </span>}
      {doubts.map((doubt) => (
        <span key={doubt} className={styles.doubt}>
          <Icon name="info" />
          <span>{doubt} </span>
        </span>
      ))}
    </>
  );
}
