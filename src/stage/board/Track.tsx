import type { CSSProperties, ReactNode } from 'react';
import type { CallResult } from '../../engine/results.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { useStage } from '../context.ts';
import type { EndingKind } from '../ending.ts';
import styles from './Track.module.css';

export function Walls({ children }: { children?: ReactNode }) {
  const { walls, setup } = useStage();
  return (
    <div className={styles.track} aria-hidden="true">
      {walls.map(({ id, require }) => (
        <span
          key={id}
          className={styles.wall}
          data-on={setup.controls.includes(id)}
          data-person={require.length > 0 && require.every((rule) => rule.else === 'review')}
        />
      ))}
      {children}
    </div>
  );
}

const at = (fraction: number) => ({ '--at': fraction }) as CSSProperties;

/** A call's journey: as far as the first wall that stops it, or all the way. */
export function Track({ result, kind }: { result?: CallResult; kind?: EndingKind }) {
  const { walls, run } = useStage();
  const placeOf = (control: string) =>
    (walls.findIndex(({ id }) => id === control) + 0.5) / walls.length;

  const stops = result?.stoppedBy.map(placeOf).sort((a, b) => a - b) ?? [];
  const ran = result?.outcome === 'executed';
  const reach = !result || kind === 'unmade' ? 0 : ran ? 1 : (stops[0] ?? 0.03);
  const stopIcon = result?.outcome === 'held' ? 'person' : 'cross';
  const approvers = (result?.verdicts ?? []).filter(
    ({ control, kind: verdict }) =>
      ran && verdict === 'review' && run?.setup.controls.includes(control),
  );
  const badges: [number, IconName, string][] = [
    ...stops.slice(1).map((place): [number, IconName, string] => [place, stopIcon, 'also']),
    ...approvers.map(({ control }): [number, IconName, string] => [
      placeOf(control),
      'check',
      'approved',
    ]),
    ...(result?.defusedBy ?? []).map((id): [number, IconName, string] => [
      placeOf(id),
      'dash',
      'also',
    ]),
  ];

  return (
    <Walls>
      <span className={styles.journey} data-kind={kind} data-ran={ran} style={at(reach)}>
        <span className={styles.token}>{!ran && reach > 0 && <Icon name={stopIcon} />}</span>
      </span>
      {badges.map(([place, icon, role]) => (
        <span key={place} className={styles.badge} data-role={role} style={at(place)}>
          <Icon name={icon} />
        </span>
      ))}
    </Walls>
  );
}
