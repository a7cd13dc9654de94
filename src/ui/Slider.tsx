import { useId } from 'react';
import styles from './Slider.module.css';

interface Props {
  label: string;
  stops: readonly number[];
  value: number;
  show: (value: number) => string;
  onChange: (value: number) => void;
}

export function steps(from: number, to: number, step = 1): number[] {
  return Array.from({ length: Math.round((to - from) / step) + 1 }, (_, index) =>
    Number((from + index * step).toFixed(6)),
  );
}

export function Slider({ label, stops, value, show, onChange }: Props) {
  const id = useId();
  return (
    <div className={styles.slider}>
      <label htmlFor={id}>{label}</label>
      <strong aria-hidden="true">{show(value)}</strong>
      <input
        id={id}
        type="range"
        aria-valuetext={show(value)}
        max={stops.length - 1}
        value={Math.max(
          0,
          stops.findLastIndex((stop) => stop <= value),
        )}
        onChange={(event) => onChange(stops[event.target.valueAsNumber] ?? value)}
      />
    </div>
  );
}
