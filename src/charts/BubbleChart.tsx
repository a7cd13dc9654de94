import { scalePoint, scaleSqrt } from 'd3-scale';
import { TONES } from './tones.ts';

export interface Bubble {
  id: string;
  column: number;
  row: string;
  count: number;
  best: boolean;
  /** A word under the bubble, such as "yours". */
  tag?: string;
  description: string;
}

interface Props {
  bubbles: readonly Bubble[];
  /** Top to bottom. */
  rows: readonly string[];
  most: number;
  unit: string;
  selected?: string;
  onSelect: (id: string) => void;
  width: number;
}

const ROW = 76;

/** Counts on a grid, as bubbles that can be selected. */
export function BubbleChart({ bubbles, rows, most, unit, selected, onSelect, width }: Props) {
  const columns = Array.from({ length: most + 1 }, (_, column) => column);
  const x = scalePoint(columns, [0, width]).padding(0.5);
  const largest = Math.max(9, Math.min(17, x.step() / 2 - 2));
  const radius = scaleSqrt([1, Math.max(2, ...bubbles.map(({ count }) => count))], [9, largest]);
  const yOf = (row: string) => rows.indexOf(row) * ROW + 44;
  const bottom = rows.length * ROW + 18;
  return (
    <svg width={width} height={bottom + 20} role="group" aria-label="Combinations of controls">
      <g fill={TONES.muted} aria-hidden="true">
        {rows.map((row) => (
          <g key={row}>
            <text y={yOf(row) - 25} fill={TONES.ink}>
              {row}
            </text>
            <line x1={0} x2={width} y1={yOf(row)} y2={yOf(row)} stroke="var(--line)" />
          </g>
        ))}
        {columns.map((column) => (
          <text key={column} x={x(column)} y={bottom} textAnchor="middle">
            {column}
          </text>
        ))}
        <text x={width / 2} y={bottom + 16} textAnchor="middle">
          {unit}
        </text>
      </g>
      {bubbles.map(({ id, column, row, count, best, tag, description }) => (
        <g
          key={id}
          transform={`translate(${x(column) ?? 0} ${yOf(row)})`}
          role="button"
          tabIndex={0}
          cursor="pointer"
          aria-label={description}
          aria-pressed={id === selected}
          textAnchor="middle"
          onClick={() => onSelect(id)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' && event.key !== ' ') return;
            event.preventDefault();
            onSelect(id);
          }}
        >
          <circle
            r={Math.max(13, radius(count) + 3)}
            fill="transparent"
            stroke={id === selected ? TONES.ink : 'none'}
            strokeWidth={1.5}
          />
          <circle
            r={radius(count)}
            fill={best ? TONES.ink : 'var(--sunken)'}
            stroke="var(--line-strong)"
          />
          <text y={4} fontSize={11} fontWeight={600} fill={best ? 'var(--surface)' : TONES.ink}>
            {count}
          </text>
          <text y={radius(count) + 15} fontSize={11} fontWeight={600}>
            {tag}
          </text>
        </g>
      ))}
    </svg>
  );
}
