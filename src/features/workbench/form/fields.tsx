import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { useJotting } from '../../../state/progress/work.ts';
import { Button } from '../../../ui/Button.tsx';
import styles from './Form.module.css';

interface PickProps<Id> {
  label: ReactNode;
  options: readonly (readonly [Id, string])[];
  value: Id;
  onChange: (value: Id) => void;
}

/** A value from the file that is none of the options is offered as it stands. */
export function Pick<Id extends string | number>({
  label,
  options,
  value,
  onChange,
}: PickProps<Id>) {
  const all = options.some(([id]) => id === value)
    ? options
    : [...options, [value, String(value)] as const];
  return (
    <label className={styles.field}>
      {label}
      <select
        value={value}
        onChange={({ target }) => onChange(all[target.selectedIndex]?.[0] ?? value)}
      >
        {all.map(([id, title]) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check({
  on,
  onChange,
  children,
}: {
  on: boolean;
  onChange: (on: boolean) => void;
  children: ReactNode;
}) {
  return (
    <label className={styles.check}>
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}

/** Reports its text on Enter, or on leaving it or the page, unless that is empty or unchanged. */
export function Name({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (name: string) => void;
}) {
  const [typed, setTyped] = useState<string>();
  function commit(): void {
    if (typed?.trim() && typed.trim() !== value) onChange(typed.trim());
    setTyped(undefined);
  }
  const onLeave = useEffectEvent(commit);
  useEffect(() => {
    const leave = () => onLeave();
    const events = ['pagehide', 'popstate'];
    for (const name of events) addEventListener(name, leave);
    return () => events.forEach((name) => removeEventListener(name, leave));
  }, []);
  return (
    <input
      aria-label={label}
      autoComplete="off"
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    />
  );
}

const TYPED = z.object({ name: z.string() });

export function Add({
  what,
  place,
  onAdd,
  autoFocus,
}: {
  what: string;
  /** Tells it from other boxes that add the same kind of thing. */
  place?: string;
  autoFocus?: boolean;
  onAdd: (name: string) => void;
}) {
  const {
    value: { name },
    update,
  } = useJotting(`new-${place ?? what}`, TYPED, { name: '' });
  const setName = (to: string) => update({ name: to });
  function add(): void {
    if (name.trim()) onAdd(name.trim());
    setName('');
  }
  return (
    <p className={styles.add}>
      <input
        aria-label={`Name of a new ${what}`}
        placeholder={`Name of a new ${what}`}
        autoFocus={autoFocus}
        autoComplete="off"
        value={name}
        onChange={({ target }) => setName(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && add()}
      />
      <Button idle={!name.trim()} onClick={add}>
        Add<span className="unseen"> the {what}</span>
      </Button>
    </p>
  );
}

interface RowProps {
  name: string;
  head: ReactNode;
  guessed?: boolean;
  onConfirm: () => void;
  onRemove?: () => void;
  children: ReactNode;
}

/** One source, tool or task, with whether it is still a guess. */
export function Row({ name, head, guessed, onConfirm, onRemove, children }: RowProps) {
  const [wasGuessed] = useState(guessed);
  return (
    <div role="group" aria-label={name} className={styles.row}>
      <p className={styles.name}>{head}</p>
      <p className={styles.standing}>
        {guessed && <span className={styles.guess}>Guess</span>}
        {(guessed ?? wasGuessed) && (
          <Button look={guessed ? 'plain' : 'quiet'} idle={!guessed} onClick={onConfirm}>
            {guessed ? 'Confirm' : 'Confirmed'}
          </Button>
        )}
        {onRemove && (
          <Button look="quiet" onClick={onRemove}>
            Remove
          </Button>
        )}
      </p>
      {children}
    </div>
  );
}
