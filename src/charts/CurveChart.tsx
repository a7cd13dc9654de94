import { scaleLinear, scaleLog } from 'd3-scale';
import { line } from 'd3-shape';
import { useState, type KeyboardEvent, type PointerEvent } from 'react';
import { unique } from '../base/unique.ts';
import { counted, grouped, percent } from '../ui/format.ts';
import type { ChartTable } from './ChartCard.tsx';
import { TONES, type Tone } from './tones.ts';

export interface Curve {
  label: string;
  tone: Tone;
  dash?: string;
  /** A chance, for a whole count from 1 up. */
  at: (count: number) => number;
}

interface Props {
  curves: readonly Curve[];
  /** What is counted along the bottom, in the singular. */
  unit: string;
  most: number;
  width: number;
  height?: number;
  logarithmic?: boolean;
  format?: (chance: number) => string;
}

const SAMPLES = 120;
const LABEL_GAP = 13;
const compact = new Intl.NumberFormat('en', { notation: 'compact' });

/** Nudges labels apart where curves end close together, keeping them above `floor`. */
function spread(wanted: readonly number[], floor: number): number[] {
  const order = [...wanted.entries()].sort(([, a], [, b]) => a - b);
  const placed = [...wanted];
  let above = -Infinity;
  for (const [rank, [index, y]] of order.entries()) {
    const lowest = floor - (order.length - 1 - rank) * LABEL_GAP;
    placed[index] = above = Math.min(Math.max(y, above + LABEL_GAP), lowest);
  }
  return placed;
}

export function curveTable(
  curves: readonly Curve[],
  unit: string,
  most: number,
  format = percent,
): ChartTable {
  const counts = [1, 5, 10, 30, 100, 1e3, 1e4, 1e6].filter((count) => count < most);
  return {
    head: [`${unit.charAt(0).toUpperCase()}${unit.slice(1)}s`, ...curves.map(({ label }) => label)],
    rows: [...counts, most].map((n) => [grouped(n), ...curves.map(({ at }) => format(at(n)))]),
  };
}

/** Chances against a count. Point at it, or use the arrow keys, to read off values. */
export function CurveChart({
  curves,
  unit,
  most,
  width,
  height = 116,
  logarithmic,
  format = percent,
}: Props) {
  const [picked, setPicked] = useState<number>();
  const labels = Math.max(10, ...curves.map(({ label }) => label.length)) * 6.4 + 6;
  const [left, right, bottom] = [36, width - labels, height - 18];
  const x = logarithmic
    ? scaleLog([1, Math.max(most, 2)], [left, right])
    : scaleLinear([0, most], [left, right]);
  const y = scaleLinear([0, 1], [bottom, 7]);
  const countAt = (place: number) => Math.min(most, Math.max(1, Math.round(x.invert(place))));
  const counts = unique(
    Array.from({ length: SAMPLES + 1 }, (_, i) => countAt(left + ((right - left) * i) / SAMPLES)),
  );
  const ticks = logarithmic
    ? Array.from({ length: Math.floor(Math.log10(most)) + 1 }, (_, power) => 10 ** power).filter(
        (_, power) => right - left > 320 || most < 1e5 || power % 3 === 0,
      )
    : x.ticks((right - left) / 55).filter(Number.isInteger);

  const count = Math.min(picked ?? most, most);
  const labelYs = spread(
    curves.map(({ at }) => y(at(most))),
    bottom,
  );
  const reading = curves.map(({ label, at }) => `${label} ${format(at(count))}`).join(', ');

  function onKeyDown(event: KeyboardEvent): void {
    const [next, previous] = [counts.find((n) => n > count), counts.findLast((n) => n < count)];
    const moves = { ArrowRight: next, ArrowUp: next, ArrowLeft: previous, ArrowDown: previous };
    const to = { ...moves, Home: 1, End: most }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    setPicked(to);
  }
  function onPointerMove({ clientX, currentTarget }: PointerEvent<SVGSVGElement>): void {
    const box = currentTarget.getBoundingClientRect();
    setPicked(countAt(((clientX - box.left) * width) / box.width));
  }

  return (
    <svg
      width={width}
      height={height}
      role="slider"
      tabIndex={0}
      aria-label={`Read the curves by ${unit}`}
      aria-valuemin={1}
      aria-valuemax={most}
      aria-valuenow={count}
      aria-valuetext={`${counted(count, unit)}: ${reading}`}
      onKeyDown={onKeyDown}
      onPointerMove={onPointerMove}
      onPointerLeave={() => setPicked(undefined)}
      onFocus={() => setPicked(count)}
      onBlur={() => setPicked(undefined)}
    >
      <g fill={TONES.muted} fontSize={11}>
        {(height > 160 ? [0, 0.25, 0.5, 0.75, 1] : [0, 0.5, 1]).map((tick) => (
          <g key={tick}>
            <line x1={left} x2={right} y1={y(tick)} y2={y(tick)} stroke="var(--line)" />
            <text x={left - 5} y={y(tick) + 4} textAnchor="end">
              {percent(tick)}
            </text>
          </g>
        ))}
        {ticks.map((tick) => (
          <text key={tick} x={x(tick)} y={height - 3} textAnchor="middle">
            {compact.format(tick)}
          </text>
        ))}
        <text x={right + 14} y={height - 3}>
          {picked === undefined ? `${unit}s` : `at ${compact.format(count)}`}
        </text>
      </g>
      {picked !== undefined && (
        <line x1={x(count)} x2={x(count)} y1={y(1)} y2={bottom} stroke="var(--line-strong)" />
      )}
      {curves.map(({ label, tone, dash, at }, index) => {
        const points = counts.map((n): [number, number] => [x(n), y(at(n))]);
        return (
          <g key={label} fill={TONES[tone]}>
            <path
              d={line()(logarithmic ? points : [[left, bottom], ...points]) ?? ''}
              fill="none"
              stroke={TONES[tone]}
              strokeWidth={2}
              strokeDasharray={dash}
            />
            {picked !== undefined && <circle cx={x(count)} cy={y(at(count))} r={3.5} />}
            <text x={right + 6} y={(labelYs[index] ?? 0) + 4} fontWeight={500}>
              {picked === undefined ? label : format(at(count))}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
