import { scaleLinear, scaleLog } from 'd3-scale';
import { Legend } from './ColumnChart.tsx';
import { TONES, type Tone } from './tones.ts';

export interface Dot {
  day: number;
  value: number;
  tone: Tone;
  /** Drawn large, as a diamond, and hollow if it was `stopped`. */
  hostile: boolean;
  stopped: boolean;
}

interface Props {
  dots: readonly Dot[];
  says: string;
  days: number;
  /** The values to mark up the side. The first and last bound the picture. */
  ticks: readonly number[];
  logarithmic: boolean;
  format: (value: number) => string;
  line: number;
  legend: readonly { name: string; tone: Tone }[];
  width: number;
}

const [HEIGHT, LEFT] = [236, 42];

/** Events over a month, with a level drawn across them. */
export function DotChart(props: Props) {
  const { dots, says, days, ticks, logarithmic, format, line, legend, width } = props;
  const x = scaleLinear([0, days], [LEFT + 6, width - 6]);
  const y = (logarithmic ? scaleLog() : scaleLinear())
    .domain([ticks[0] ?? 1, ticks.at(-1) ?? 1])
    .range([HEIGHT - 22, 26])
    .clamp(true);
  const level = y(Math.max(line, ticks[0] ?? 1));
  return (
    <svg width={width} height={HEIGHT} role="img" aria-label={says}>
      <Legend items={legend} left={0} />
      <g fill={TONES.muted} fontSize={11}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x1={LEFT} x2={width} y1={y(tick)} y2={y(tick)} stroke="var(--line)" />
            <text x={LEFT - 5} y={y(tick) + 4} textAnchor="end">
              {format(tick)}
            </text>
          </g>
        ))}
        <text x={LEFT} y={HEIGHT - 3}>
          day 1
        </text>
        <text x={width} y={HEIGHT - 3} textAnchor="end">
          day {days}
        </text>
      </g>
      {dots
        .toSorted((a, b) => Number(a.hostile) - Number(b.hostile))
        .map(({ day, value, tone, hostile, stopped }) =>
          hostile ? (
            <path
              key={day}
              d={`M${x(day)} ${y(value) - 5}l5 5-5 5-5-5z`}
              fill={stopped ? 'var(--surface)' : TONES[tone]}
              stroke={TONES[tone]}
              strokeWidth={1.5}
            />
          ) : (
            <circle key={day} cx={x(day)} cy={y(value)} r={2.2} fill={TONES[tone]} opacity={0.55} />
          ),
        )}
      <line x1={LEFT} x2={width} y1={level} y2={level} stroke={TONES.ink} strokeWidth={2} />
    </svg>
  );
}
