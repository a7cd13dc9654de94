import { useId } from 'react';
import styles from './Segmented.module.css';

interface Props<Id extends string> {
  label: string;
  options: readonly { id: Id; title: string }[];
  value?: string;
  onChange: (id: Id) => void;
  /** Equal widths that fill the row. Otherwise each is as wide as its words. */
  fill?: boolean;
}

/** One choice among a few, as a row of buttons. */
export function Segmented<Id extends string>({ label, options, value, onChange, fill }: Props<Id>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.choice} data-fill={fill}>
      {options.map(({ id, title }) => (
        <label key={id} data-group={id}>
          <input type="radio" name={name} checked={value === id} onChange={() => onChange(id)} />
          {title}
        </label>
      ))}
    </div>
  );
}
