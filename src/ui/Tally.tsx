import styles from './Tally.module.css';

/** A count out of a small total, as words and as pips. */
export function Tally({ count, total }: { count: number; total: number }) {
  return (
    <span className={styles.tally}>
      <span aria-hidden="true">
        {Array.from({ length: total }, (_, index) => (
          <span key={index} data-on={index < count} />
        ))}
      </span>
      {count} of {total}
    </span>
  );
}
