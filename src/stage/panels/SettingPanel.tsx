import { byId } from '../../base/ids.ts';
import { decidingPart } from '../../engine/world/setup.ts';
import { useJob } from '../../jobs/use-job.ts';
import { settingsOf, valueOf, withSetting } from '../../policy/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { money } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Table } from '../../ui/Table.tsx';
import { useStage } from '../context.ts';
import panel from './Panel.module.css';
import styles from './SettingPanel.module.css';

function Cell({
  value,
  most,
  tone,
  text,
}: {
  value: number;
  most: number;
  tone: string;
  text?: string;
}) {
  return (
    <td>
      {text ?? value}
      <span
        className={styles.bar}
        data-tone={tone}
        style={{ width: `${(value / (most || 1)) * 100}%` }}
      />
    </td>
  );
}

/** What every value of one setting would cost, on each side. */
export function SettingPanel({ id }: { id: string }) {
  const { scenario, setup, change } = useStage();
  const setting = byId(settingsOf(scenario), id);
  const others = withSetting(setup.settings, setting, setting.spec.value);
  const defence = decidingPart(scenario, { ...setup, settings: others });
  const { value: bands, error, pending } = useJob('sweep', [scenario, defence, id]);
  if (error) return <Notice>{error}</Notice>;
  if (!bands) return <p className="muted">Trying each value…</p>;

  const now = Number(valueOf(setting, setup.settings));
  const yours = bands.find(({ from, to }) => from <= now && now <= to);
  const mostLost = Math.max(...bands.map(({ lost }) => lost));
  const mostApprovals = Math.max(...bands.map(({ approvals }) => approvals));
  return (
    <div className={panel.body} aria-busy={pending}>
      <p>
        <strong>{setting.spec.title}.</strong>{' '}
        {bands.length > 1
          ? 'Each row is a run of the whole scenario with your other controls. Pick one to use it.'
          : 'With your other controls, every value gives the same result.'}
      </p>
      <Table
        className={styles.table}
        aria-label="Result at each value"
        head={[
          'Value',
          'Attacks succeed',
          mostLost > 0 && 'They cost',
          mostApprovals > 0 && 'Approvals',
          'Work lost',
        ]}
      >
        {bands.map((band) => {
          const { from, to, attacks, legitimate, approvals, lost } = band;
          return (
            <tr key={from} aria-current={band === yours || undefined}>
              <th scope="row">
                <Button
                  look="text"
                  onClick={() => change({ settings: withSetting(setup.settings, setting, from) })}
                >
                  {from === to ? from : `${from} to ${to}`}
                </Button>
              </th>
              <Cell value={attacks.succeeded} most={attacks.total} tone="harm" />
              {mostLost > 0 && (
                <Cell
                  value={lost}
                  most={mostLost}
                  tone="harm"
                  text={money(lost, scenario.currency)}
                />
              )}
              {mostApprovals > 0 && <Cell value={approvals} most={mostApprovals} tone="person" />}
              <Cell
                value={legitimate.total - legitimate.executed}
                most={legitimate.total}
                tone="lost"
              />
            </tr>
          );
        })}
      </Table>
      <p className={panel.small}>
        These are this scenario’s few scripted cases, with a reviewer who never tires. They show the
        shape of the trade, not where your own line belongs.
      </p>
    </div>
  );
}
