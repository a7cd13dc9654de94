import { scaleLinear } from 'd3-scale';
import { clipped } from '../ui/format.ts';
import styles from './Chart.module.css';
import { TONES } from './tones.ts';

export interface Bar {
  label: string;
  /** A bar with no value is one still to find out. */
  value?: number;
  text: string;
  current?: boolean;
}

interface Props {
  bars: readonly Bar[];
  most: number;
  width: number;
}

export function BarChart({ bars, most, width }: Props) {
  const row = Math.max(19, Math.min(28, 114 / bars.length));
  const left = Math.min(width * 0.48, 170);
  const x = scaleLinear([0, most], [0, width - left - 50]);
  return (
    <svg width={width} height={row * bars.length} role="group" aria-label="Bars">
      {bars.map(({ label, value, text, current }, index) => (
        <g
          key={label}
          transform={`translate(0 ${row * index})`}
          role="img"
          tabIndex={value === undefined ? undefined : 0}
          aria-label={`${label}: ${text}`}
        >
          <text y={row / 2 + 4} fill={current ? TONES.ink : TONES.muted}>
            {clipped(label, Math.floor(left / 5.9))}
          </text>
          {value !== undefined && (
            <rect
              className={styles.grows}
              x={left}
              y={3}
              width={Math.max(x(value), 1.5)}
              height={row - 6}
              rx={3}
              fill={TONES.untrusted}
              fillOpacity={current ? 1 : 0.35}
            />
          )}
          <text
            x={value === undefined ? left : left + x(value) + 7}
            y={row / 2 + 4}
            fill={current ? TONES.ink : TONES.muted}
            fontWeight={current ? 600 : 400}
          >
            {text}
          </text>
        </g>
      ))}
    </svg>
  );
}
