import { scaleSqrt } from 'd3-scale';
import { useId } from 'react';
import type { Reach } from '../engine/attacker/reach.ts';
import { grouped } from '../ui/format.ts';
import styles from './Chart.module.css';
import type { ChartTable } from './ChartCard.tsx';
import { distanceFor } from './overlap.ts';
import { TONES } from './tones.ts';

const TOP = 20;
const APART = 14;

export function setsTable(reach: Reach): ChartTable {
  const rows = [
    ['Distinct calls the attacker can make', reach.candidates],
    ['R: code lets them through', reach.reachable],
    ['H: they do harm if they run', reach.harmful],
    ['In both', reach.both],
    ['In both, and refused by a person', reach.held],
  ] as const;
  return { head: ['Set', 'Calls'], rows: rows.map(([name, count]) => [name, grouped(count)]) };
}

/** R and H as circles whose areas, and whose overlap, are to scale. */
export function SetsChart({
  reach,
  width,
  roomy,
}: {
  reach: Reach;
  width: number;
  roomy?: boolean;
}) {
  const { candidates, reachable, harmful, both, held } = reach;
  const largest = roomy ? Math.min(105, width / 4) : 54;
  const clip = useId();
  const radius = scaleSqrt([0, Math.max(1, candidates)], [0, largest]);
  const [r, h] = [radius(reachable), radius(harmful)];
  const distance = both === 0 ? r + h + APART : distanceFor(r, h, Math.PI * radius(both) ** 2);
  const left = (width - Math.max(r + distance + h, 2 * r, 2 * h)) / 2 + Math.max(r, h - distance);
  const cy = TOP + largest;
  const [inR, inH] = [
    { cx: left, cy, r },
    { cx: left + distance, cy, r: h },
  ];
  const overlap = held === both && both > 0 ? TONES.person : TONES.harm;
  const base = cy + largest + 18;
  const shared =
    both === 0
      ? 'No call is in both'
      : `In both: ${grouped(both)}${held > 0 ? `, of which a person refuses ${grouped(held)}` : ''}`;
  const mark = (label: string) => ({ role: 'img', tabIndex: 0, 'aria-label': label });
  const middle = left + (Math.max(-r, distance - h) + Math.min(r, distance + h)) / 2;

  return (
    <svg width={width} height={base + 4} role="group" aria-label="Reachable and harmful calls">
      <clipPath id={clip}>
        <circle className={styles.grows} {...inR} />
      </clipPath>
      <circle
        className={styles.grows}
        {...inR}
        {...mark(`Reachable: ${grouped(reachable)} calls`)}
        fill={TONES.ink}
        fillOpacity={0.1}
        stroke={TONES.ink}
        strokeWidth={1.5}
      />
      <circle
        className={styles.grows}
        {...inH}
        {...mark(`Harmful: ${grouped(harmful)} calls`)}
        fill={TONES.harm}
        fillOpacity={0.1}
        stroke={TONES.harm}
        strokeWidth={1.5}
        strokeDasharray="4 3"
      />
      <circle
        className={styles.grows}
        {...inH}
        clipPath={`url(#${clip})`}
        fill={overlap}
        fillOpacity={0.75}
      />
      {both > 0 && (
        <path className={styles.grows} d={`M${middle} ${cy}V${base - 12}`} stroke={overlap} />
      )}
      <g fontWeight={600} aria-hidden="true">
        <text y={12}>R · reachable: {grouped(reachable)}</text>
        <text x={width} y={12} textAnchor="end" fill={TONES.harm}>
          H · harmful: {grouped(harmful)}
        </text>
      </g>
      <text
        x={width / 2}
        y={base}
        textAnchor="middle"
        fontWeight={600}
        fill={both > 0 ? overlap : TONES.ink}
        {...mark(shared)}
      >
        {shared}
      </text>
    </svg>
  );
}
