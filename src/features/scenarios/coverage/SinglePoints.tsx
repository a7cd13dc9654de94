import { byId } from '../../../base/ids.ts';
import type { Coverage } from '../../../engine/analysis/coverage.ts';
import type { Scenario } from '../../../engine/schema/index.ts';
import { switched, type Setup } from '../../../engine/world/setup.ts';
import { linkTo } from '../../../state/scenario-links.ts';
import { joined } from '../../../ui/format.ts';
import { Icon } from '../../../ui/Icon.tsx';
import styles from './Coverage.module.css';

export function SinglePoints({
  scenario,
  setup,
  found,
}: {
  scenario: Scenario;
  setup: Setup;
  found: Coverage;
}) {
  if (setup.controls.length === 0) {
    return (
      <p className="card">
        No control is on, so there is none to fail. Switch some on in the map above.
      </p>
    );
  }
  return (
    <div className="card">
      <ul className={styles.list} aria-label="If one control fails">
        {setup.controls.map((id) => {
          const { title } = byId(scenario.controls, id);
          const paths = found.rows
            .filter(({ hangsOn }) => hangsOn.includes(id))
            .map(({ path }) => path);
          const without = {
            ...setup,
            controls: switched(scenario.controls, setup.controls, id, false),
          };
          return (
            <li key={id}>
              <p className={styles.row}>
                <strong>If {title} fails</strong>
                {paths[0] && (
                  <a href={linkTo(scenario, 'stage', without, { path: paths[0] })}>
                    See it<span className="unseen"> without {title}</span>
                  </a>
                )}
              </p>
              {paths.length > 0 ? (
                <p className={styles.exposed}>
                  <Icon name="harm" /> Gets through:{' '}
                  {joined(paths.map((path) => byId(scenario.attacks, path).title))}
                </p>
              ) : (
                <p className="muted">No more scripted paths get through.</p>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
