import { linkHorizontal } from 'd3-shape';
import { clipped } from '../ui/format.ts';
import { TONES, type Tone } from './tones.ts';

export interface Graph {
  columns: { title: string; nodes: { id: string; name: string; note: string; tone: Tone }[] }[];
  edges: { from: string; to: string; tone: Tone; cut?: boolean }[];
}

const WIDTHS = [170, 180, 270];
const [GAP, BOX, ROW, HEAD, LETTER] = [90, 38, 46, 24, 6.4];

const curve = linkHorizontal();

/** Three columns of boxes, joined left to right. It scales to its width, so it prints as it shows. */
export function ColumnGraph({ graph: { columns, edges }, label }: { graph: Graph; label: string }) {
  const height = ROW * Math.max(...columns.map(({ nodes }) => nodes.length));
  const leftOf = (column: number) =>
    WIDTHS.slice(0, column).reduce((sum, width) => sum + width + GAP, 1);
  const boxes = new Map(
    columns.flatMap(({ nodes }, column) =>
      nodes.map((node, row) => {
        const y = HEAD + (height / nodes.length) * (row + 0.5);
        return [node.id, { ...node, y, x: leftOf(column), width: WIDTHS[column] ?? 0 }] as const;
      }),
    ),
  );
  return (
    <svg
      viewBox={`0 0 ${leftOf(columns.length) - GAP + 1} ${HEAD + height}`}
      role="img"
      aria-label={label}
      fontFamily="var(--sans)"
      fontSize={12}
      fill="currentColor"
    >
      {columns.map(({ title }, column) => (
        <text key={title} x={leftOf(column)} y={14} fill={TONES.muted}>
          {title}
        </text>
      ))}
      {edges.map(({ from, to, tone, cut }) => {
        const [a, b] = [boxes.get(from), boxes.get(to)];
        return (
          a &&
          b && (
            <path
              key={`${from} ${to}`}
              d={curve({ source: [a.x + a.width, a.y], target: [b.x, b.y] }) ?? ''}
              fill="none"
              stroke={TONES[tone]}
              strokeWidth={cut ? 1 : 1.6}
              strokeOpacity={cut ? 0.35 : 0.75}
              strokeDasharray={cut ? '3 4' : undefined}
            />
          )
        );
      })}
      {[...boxes.values()].map(({ id, name, note, tone, x, y, width }) => (
        <g key={id} transform={`translate(${x} ${y - BOX / 2})`}>
          <rect width={width} height={BOX} rx={6} fill="var(--surface)" stroke={TONES[tone]} />
          <text x={9} y={16} fontWeight={600}>
            {clipped(name, Math.floor((width - 12) / LETTER))}
          </text>
          <text x={9} y={30} fontSize={11} fill={TONES[tone]}>
            {clipped(note, Math.floor((width - 12) / LETTER))}
          </text>
        </g>
      ))}
    </svg>
  );
}
