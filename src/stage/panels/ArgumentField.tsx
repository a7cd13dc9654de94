import { useId, type ChangeEvent } from 'react';
import type { Argument, Scenario } from '../../engine/schema/index.ts';
import styles from './Panel.module.css';
import { hintFor } from './typed-arguments.ts';

interface Props {
  scenario: Scenario;
  name: string;
  argument: Argument;
  value: string;
  onChange: (value: string) => void;
}

export function ArgumentField({ scenario, name, argument, value, onChange }: Props) {
  const id = useId();
  const hint = hintFor(scenario, argument);
  const shared = {
    id,
    value,
    spellCheck: false,
    autoCapitalize: 'off',
    'aria-describedby': hint ? `${id}-hint` : undefined,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange(event.target.value),
  };
  return (
    <div className={styles.field}>
      <label htmlFor={id}>
        <code>{name}</code>
      </label>
      {['text', 'list', 'object'].includes(argument.type) ? (
        <textarea rows={argument.type === 'text' && !argument.optional ? 4 : 2} {...shared} />
      ) : (
        <input autoComplete="off" {...shared} />
      )}
      {hint && (
        <p id={`${id}-hint`} className={styles.small}>
          {hint}
        </p>
      )}
    </div>
  );
}
