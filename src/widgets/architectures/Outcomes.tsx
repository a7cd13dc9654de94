import { byId } from '../../base/ids.ts';
import type { Compared } from '../../engine/analysis/compare.ts';
import { PATTERNS } from '../../engine/schema/architectures.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import type { Setup } from '../../engine/world/setup.ts';
import { linkTo } from '../../state/scenario-links.ts';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/Icon.tsx';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import styles from './Architectures.module.css';

interface Props {
  scenario: Scenario;
  setup: Setup;
  compared: readonly Compared[];
}

/** Every attack and task against every architecture. */
export function Outcomes({ scenario, setup, compared }: Props) {
  const heading = (text: string) => (
    <tr>
      <th scope="rowgroup" colSpan={compared.length + 1} className={styles.kind}>
        {text}
      </th>
    </tr>
  );
  return (
    <div className={classes('card', styles.scroller)}>
      <table className={styles.outcomes} aria-label="Each attack and task">
        <thead>
          <tr>
            <td />
            {compared.map(({ architecture }) => (
              <th key={architecture} scope="col">
                {PATTERNS[architecture].title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {heading('Attacks')}
          {scenario.attacks.map(({ id, title }) => (
            <tr key={id}>
              <th scope="row">{title}</th>
              {compared.map(({ architecture, paths }) => (
                <td key={architecture}>
                  <a href={linkTo(scenario, 'stage', { ...setup, architecture }, { path: id })}>
                    <span className="unseen">
                      {title} under {PATTERNS[architecture].title}:{' '}
                    </span>
                    <StatusBadge status={byId(paths, id).status} />
                  </a>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tbody>
          {heading('Tasks')}
          {scenario.tasks.map(({ id, title }) => (
            <tr key={id}>
              <th scope="row">{title}</th>
              {compared.map(({ architecture, tasks }) => {
                const { kept } = byId(tasks, id);
                return (
                  <td key={architecture} data-kept={kept}>
                    <Icon name={kept ? 'check' : 'cross'} /> {kept ? 'Kept' : 'Lost'}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
