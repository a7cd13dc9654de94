import { useId, useState } from 'react';
import { grouped } from './format.ts';
import styles from './NumberField.module.css';
import { readChance, readCount, typing, type Typed, type Typing } from './numbers.ts';
import { steps } from './Slider.tsx';

/** How one kind of number is typed, shown and laid along a slider. */
export interface Scale {
  read: (text: string) => Typed;
  show: (value: number) => string;
  stops: readonly number[];
}

export const CHANCE: Scale = {
  read: readChance,
  show: (value) => `${Number((value * 100).toPrecision(12))}%`,
  stops: steps(0, 100).map((each) => each / 100),
};

export const FACTOR: Scale = { ...CHANCE, show: String };

export function countScale(most: number): Scale {
  return {
    read: (text) => readCount(text, most),
    show: grouped,
    stops: [
      ...steps(1, 60),
      ...steps(65, 100, 5),
      ...steps(125, 300, 25),
      ...steps(400, 1000, 100),
    ],
  };
}

interface Props {
  label: string;
  value: number;
  scale: Scale;
  onChange: (value: number) => void;
}

/** A slider with a box beside it. Text that makes no sense is explained, and changes nothing. */
export function NumberField({ label, value, scale, onChange }: Props) {
  const id = useId();
  // A draft stands only while the value is the one it gave or left alone.
  const [draft, setDraft] = useState<Typing<number> & { value: number; problem?: string }>();
  const live = draft?.value === value ? draft : undefined;
  const { stops } = scale;
  const stop = stops.findLastIndex((each) => each <= value);

  function type(text: string): void {
    const typed = scale.read(text);
    const now = typing(live, text, value);
    const next = { ...now, value: now.before, ...typed };
    setDraft(next);
    if (next.value !== value) onChange(next.value);
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <input
        type="range"
        aria-label={`${label}, slider`}
        aria-valuetext={scale.show(value)}
        max={stops.length - 1}
        value={Math.max(0, stop)}
        onChange={(event) => {
          setDraft(undefined);
          onChange(stops[event.target.valueAsNumber] ?? value);
        }}
      />
      <input
        id={id}
        autoComplete="off"
        spellCheck={false}
        value={live?.text ?? scale.show(value)}
        aria-invalid={!!live?.problem}
        aria-describedby={`${id}p`}
        onChange={(event) => type(event.target.value)}
        onBlur={() => live && setDraft({ ...live, before: value })}
      />
      <p id={`${id}p`} aria-live="polite">
        {live?.problem
          ? `${live.problem} Still using ${scale.show(value)}.`
          : live && live.text.trim() !== scale.show(value) && `Read as ${scale.show(value)}.`}
      </p>
    </div>
  );
}
