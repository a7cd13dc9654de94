import styles from './Figures.module.css';

export interface Figure {
  value: string;
  name: string;
  tone?: 'harm' | 'done' | 'person';
}

/** A few headline numbers, read out when they change. */
export function Figures({ label, figures }: { label: string; figures: readonly Figure[] }) {
  return (
    <div role="status" aria-label={label} className={styles.figures}>
      {figures.map(({ value, name, tone }) => (
        <p key={name} data-tone={tone}>
          <strong>{value}</strong> {name}{' '}
        </p>
      ))}
    </div>
  );
}
