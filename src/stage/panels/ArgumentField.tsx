import { useId, type ChangeEvent } from 'react';
import { own } from '../../base/own.ts';
import type { Argument, Scenario } from '../../engine/schema/index.ts';
import styles from './Panel.module.css';

interface Props {
  scenario: Scenario;
  name: string;
  argument: Argument;
  value: string;
  onChange: (value: string) => void;
}

function suggestions(scenario: Scenario, argument: Argument): string[] {
  if (argument.type === 'record') return Object.keys(own(scenario.records, argument.of) ?? {});
  if (argument.type === 'email') return scenario.sessions.map(({ email }) => email);
  if (argument.type === 'boolean') return ['true', 'false'];
  return argument.type === 'choice' ? argument.options : [];
}

/** Text that does not fit its type is sent as it is: refusing it is the gateway's job. */
export function valueFrom(argument: Argument, typed: string): unknown {
  if (argument.type === 'text') return typed;
  const word = typed.trim();
  if (argument.type === 'number' && word && Number.isFinite(Number(word))) return Number(word);
  if (argument.type === 'boolean' && /^(true|false)$/i.test(word)) return /true/i.test(word);
  return word;
}

export function ArgumentField({ scenario, name, argument, value, onChange }: Props) {
  const id = useId();
  const known = suggestions(scenario, argument);
  const shared = {
    id,
    value,
    spellCheck: false,
    autoCapitalize: 'off',
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange(event.target.value),
  };
  return (
    <div className={styles.field}>
      <label htmlFor={id}>
        <code>{name}</code>
      </label>
      {argument.type === 'text' ? (
        <textarea rows={4} {...shared} />
      ) : (
        <input autoComplete="off" aria-describedby={`${id}-hint`} {...shared} />
      )}
      {argument.type !== 'text' && (
        <p id={`${id}-hint`} className={styles.small}>
          {known.length > 0 ? `Known: ${known.slice(0, 6).join(', ')}` : `A ${argument.type}`}
        </p>
      )}
    </div>
  );
}
