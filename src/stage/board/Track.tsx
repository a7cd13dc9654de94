import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import type { Journey } from './journey.ts';
import styles from './Track.module.css';

/** A call's line: as far as the first wall that stops it, or all the way. */
export function Track({ journey, children }: { journey?: Journey; children: ReactNode }) {
  const { ending, reach = 0, stop, badges = [] } = journey ?? {};
  return (
    <div className={styles.track} aria-hidden="true">
      {children}
      <span className={styles.window}>
        <span
          className={styles.journey}
          data-kind={ending?.kind}
          data-ran={!stop}
          style={{ translate: `${(reach - 1) * 100}%` }}
        >
          <span className={styles.token}>{stop && <Icon name={stop} />}</span>
        </span>
      </span>
      {badges.map(({ place, icon }) => (
        <span
          key={place}
          className={styles.badge}
          data-icon={icon}
          style={{ left: `${place * 100}%` }}
        >
          <Icon name={icon} />
        </span>
      ))}
    </div>
  );
}
