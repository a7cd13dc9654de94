import { ChartCard } from '../../charts/ChartCard.tsx';
import { CurveChart, curveTable, type Curve } from '../../charts/CurveChart.tsx';
import { nearPercent } from '../../ui/numbers.ts';

/** Past this count, the early rise is visible only on a logarithmic axis. */
const MOST_LINEAR = 300;

interface Props {
  title: string;
  note: string;
  curves: readonly Curve[];
  unit?: string;
  most: number;
  height: number;
}

export function CurveCard({ title, note, curves, unit = 'attempt', most, height }: Props) {
  const logarithmic = most > MOST_LINEAR;
  const format = (chance: number) =>
    nearPercent(
      chance,
      curves.some(({ at }) => at(1) === 1),
    );
  return (
    <ChartCard
      title={title}
      note={logarithmic ? `${note} · log scale` : note}
      table={curveTable(curves, unit, most, format)}
    >
      {(width) => <CurveChart {...{ curves, unit, most, width, height, logarithmic, format }} />}
    </ChartCard>
  );
}
