import * as z from 'zod/mini';
import { ChartCard } from '../../charts/ChartCard.tsx';
import { ColumnChart } from '../../charts/ColumnChart.tsx';
import type { ActivityOf } from '../../content/schema/activity.ts';
import { useWork } from '../../state/progress/work.ts';
import { watch } from '../../teaching/signals.ts';
import { classes } from '../../ui/classes.ts';
import { counted } from '../../ui/format.ts';
import layout from '../../ui/layout.module.css';
import { Mark } from '../../ui/Mark.tsx';
import { Slider, steps } from '../../ui/Slider.tsx';
import { Switch } from '../../ui/Switch.tsx';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const LINE = z.object({ relative: z.boolean(), chosen: z.optional(z.number()) });

function Watch({
  signal,
  place,
}: {
  signal: ActivityOf<'alerts'>['signals'][number];
  place: number;
}) {
  const { title, counts, attacks, why } = signal;
  const {
    value: { relative, chosen },
    update,
  } = useWork(`alert-${place}`, LINE, { relative: false });
  const stops = relative ? steps(1, 8, 0.25) : steps(1, Math.max(...counts) + 1);
  const at = chosen ?? stops.at(-1) ?? 1;
  const { days, caught, missed, falseAlarms } = watch(signal, { at, relative });
  const format = (value: number) => (relative ? `${value}×` : String(value));
  const says = `${caught} of ${counted(attacks.length, 'attack')} caught, ${counted(falseAlarms, 'false alarm')}`;
  const isSet = missed + falseAlarms === 0;
  return (
    <section aria-label={title} className={layout.stack}>
      <ChartCard
        title={title}
        note={`${relative ? 'Against that weekday’s usual count' : 'Count a day'}, over two weeks. ▼ marks an attack`}
        table={{
          head: ['Day', 'Count', 'Attack', 'Alert'],
          rows: days.map(({ count, isAttack, fires }, index) => [
            `${index + 1}, ${WEEKDAYS[index % 7]}`,
            String(count),
            isAttack ? 'Yes' : 'No',
            fires ? 'Fires' : 'Quiet',
          ]),
        }}
      >
        {(width) => (
          <ColumnChart
            columns={days.map(({ value, fires, isAttack }, index) => ({
              label: WEEKDAYS[index % 7]?.charAt(0) ?? '',
              parts: [{ value, tone: fires ? (isAttack ? 'harm' : 'person') : 'muted' }],
              faint: !fires,
              mark: isAttack ? '▼' : undefined,
            }))}
            {...{ says, format, width }}
            line={at}
          />
        )}
      </ChartCard>
      <div className={classes('card', layout.stack)}>
        <Slider
          label="Alert at or above"
          stops={stops}
          value={at}
          show={format}
          onChange={(to) => update({ chosen: to })}
        />
        <Switch on={relative} onChange={(to) => update({ relative: to, chosen: undefined })}>
          Compare with the baseline
        </Switch>
        <p role="status" aria-label={`${title}, result`}>
          <Mark right={isSet}>{says}.</Mark> {isSet && why}
        </p>
      </div>
    </section>
  );
}

export default function Alerts({ signals }: ActivityOf<'alerts'>) {
  return (
    <div className={layout.columns}>
      {signals.map((signal, index) => (
        <Watch key={signal.title} signal={signal} place={index + 1} />
      ))}
    </div>
  );
}
