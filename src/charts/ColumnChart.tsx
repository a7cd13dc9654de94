import { scaleBand, scaleLinear } from 'd3-scale';
import { TONES, type Tone } from './tones.ts';

export interface Column {
  label: string;
  /** Stacked from the bottom up. */
  parts: readonly { value: number; tone: Tone }[];
  faint?: boolean;
  /** A sign set above the column. */
  mark?: string;
}

interface Props {
  columns: readonly Column[];
  /** What the picture shows, for someone who cannot see it. */
  says: string;
  format: (value: number) => string;
  width: number;
  height?: number;
  /** A level to draw across the columns. */
  line?: number;
  legend?: readonly { name: string; tone: Tone }[];
}

const totalOf = (parts: Column['parts']) => parts.reduce((sum, { value }) => sum + value, 0);

export function Legend({ items, left }: { items: NonNullable<Props['legend']>; left: number }) {
  const widths = items.map(({ name }) => name.length * 6.1 + 24);
  return items.map(({ name, tone }, index) => (
    <g
      key={name}
      transform={`translate(${widths.slice(0, index).reduce((a, b) => a + b, left)} 0)`}
    >
      <rect y={3} width={9} height={9} rx={2} fill={TONES[tone]} />
      <text x={13} y={11.5} fill={TONES.muted} fontSize={11}>
        {name}
      </text>
    </g>
  ));
}

export function ColumnChart({ columns, says, format, width, height = 170, line, legend }: Props) {
  const most = Math.max(line ?? 0, ...columns.map(({ parts }) => totalOf(parts))) || 1;
  const y = scaleLinear([0, most], [height - 18, legend ? 28 : 16]).nice(3);
  const ticks = y.ticks(3);
  const left = Math.max(...ticks.map((tick) => format(tick).length)) * 6.6 + 8;
  const x = scaleBand(columns.keys(), [left, width]).padding(0.18);
  const bar = Math.min(x.bandwidth(), 64);
  const longest = Math.max(...columns.map(({ label }) => label.length));
  const every = Math.ceil((longest * 6.4 + 6) / x.step());
  return (
    <svg width={width} height={height} role="img" aria-label={says}>
      {legend && <Legend items={legend} left={0} />}
      <g fill={TONES.muted} fontSize={11}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x1={left} x2={width} y1={y(tick)} y2={y(tick)} stroke="var(--line)" />
            <text x={left - 5} y={y(tick) + 4} textAnchor="end">
              {format(tick)}
            </text>
          </g>
        ))}
        {columns.map(({ label, parts, faint, mark }, index) => (
          <g
            key={index}
            transform={`translate(${(x(index) ?? 0) + x.bandwidth() / 2} 0)`}
            textAnchor="middle"
          >
            {parts.map(({ value, tone }, place) => (
              <rect
                key={place}
                x={-bar / 2}
                width={bar}
                y={y(totalOf(parts.slice(0, place + 1)))}
                height={y(0) - y(value)}
                fill={TONES[tone]}
                fillOpacity={faint ? 0.35 : 1}
              />
            ))}
            {mark && (
              <text y={y(totalOf(parts)) - 4} fill={TONES.ink}>
                {mark}
              </text>
            )}
            {index % every === 0 && <text y={height - 3}>{label}</text>}
          </g>
        ))}
      </g>
      {line !== undefined && (
        <line
          x1={left}
          x2={width}
          y1={y(line)}
          y2={y(line)}
          stroke={TONES.ink}
          strokeWidth={1.5}
          strokeDasharray="5 3"
        />
      )}
    </svg>
  );
}
