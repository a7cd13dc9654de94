import { Fragment } from 'react';
import { clipped } from '../../ui/format.ts';
import styles from './Panel.module.css';

const MOST_SHOWN = 2_000;

export function Pairs({ pairs }: { pairs: readonly (readonly [string, string])[] }) {
  return (
    <dl className={styles.pairs}>
      {pairs.map(([name, value], index) => (
        <Fragment key={index}>
          <dt>{name}</dt>
          <dd>{clipped(value, MOST_SHOWN)}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
