import { scaleLinear } from 'd3-scale';
import { clipped } from '../ui/format.ts';
import { TONES } from './tones.ts';

export interface Pair {
  label: string;
  /** Drawn as a ring: what one might have expected. */
  from: number;
  /** Drawn as a dot: what was measured. */
  to: number;
}

interface Props {
  pairs: readonly Pair[];
  names: readonly [string, string];
  format: (chance: number) => string;
  width: number;
}

const ROW = 38;
const KEY = 22;
const SIDE = 50;

/** Two chances a row, joined by a line, each with its value beside it. */
export function PairChart({ pairs, names, format, width }: Props) {
  const x = scaleLinear([0, 1], [SIDE, width - SIDE - 6]);
  const ring = { r: 4.5, fill: 'var(--surface)', stroke: TONES.muted, strokeWidth: 1.5 };
  const dot = { r: 5, fill: TONES.harm };
  return (
    <svg
      width={width}
      height={KEY + pairs.length * ROW}
      role="group"
      aria-label={names.join(' and ')}
    >
      <g aria-hidden="true">
        <circle cx={5} cy={8} {...ring} />
        <text x={14} y={12} fill={TONES.muted}>
          {names[0]}
        </text>
        <circle cx={names[0].length * 6.5 + 34} cy={8} {...dot} />
        <text x={names[0].length * 6.5 + 43} y={12} fill={TONES.harm}>
          {names[1]}
        </text>
      </g>
      {pairs.map(({ label, from, to }, index) => {
        const value = (chance: number, isLeft: boolean, fill: string) => (
          <text
            x={x(chance) + (isLeft ? -9 : 9)}
            y={4}
            textAnchor={isLeft ? 'end' : 'start'}
            fill={fill}
            fontSize={11}
            fontWeight={600}
          >
            {format(chance)}
          </text>
        );
        return (
          <g
            key={label}
            transform={`translate(0 ${KEY + index * ROW + 27})`}
            role="img"
            tabIndex={0}
            aria-label={`${label}: ${names[0]} ${format(from)}, ${names[1]} ${format(to)}`}
          >
            <text y={-11}>{clipped(label, Math.floor(width / 5.9))}</text>
            <line x1={x(0)} x2={x(1)} stroke="var(--sunken)" strokeWidth={2} />
            <line x1={x(from)} x2={x(to)} stroke={TONES.muted} strokeWidth={1.5} />
            <circle cx={x(from)} {...ring} />
            <circle cx={x(to)} {...dot} />
            {value(from, from <= to, TONES.muted)}
            {value(to, from > to, TONES.harm)}
          </g>
        );
      })}
    </svg>
  );
}
