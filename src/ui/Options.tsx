import { useId, type ReactNode } from 'react';
import styles from './Options.module.css';

interface Props {
  question: ReactNode;
  options: readonly { id: string; text: string }[];
  value?: string;
  onChange: (id: string) => void;
  /** Once given, the right option is marked and the choice is fixed. */
  right?: string;
}

/** A question with one answer to pick. */
export function Options({ question, options, value, onChange, right }: Props) {
  const name = useId();
  return (
    <fieldset className={styles.options} disabled={right !== undefined}>
      <legend>{question}</legend>
      {options.map(({ id, text }) => (
        <label
          key={id}
          data-marked={right && (id === right ? 'right' : id === value ? 'wrong' : undefined)}
        >
          <input type="radio" name={name} checked={value === id} onChange={() => onChange(id)} />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}
