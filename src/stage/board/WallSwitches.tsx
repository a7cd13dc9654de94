import { switched } from '../../engine/setup.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useStage } from '../context.ts';
import styles from './WallSwitches.module.css';

export function WallSwitches() {
  const { scenario, setup, change, walls, run, store } = useStage();
  if (walls.length === 0) {
    return <p className={styles.none}>No controls yet: every call goes straight to its tool.</p>;
  }
  return (
    <div role="group" aria-label="Controls" className={styles.switches}>
      {walls.map(({ id, title, reason }) => (
        <div key={id} className={styles.wall}>
          <Switch
            className={styles.switch}
            on={setup.controls.includes(id)}
            description={reason}
            onChange={(on) =>
              change({ controls: switched(scenario.controls, setup.controls, id, on) })
            }
          >
            {title}
          </Switch>
          <button
            type="button"
            className={styles.about}
            aria-label={`About ${title}`}
            onClick={() => store.setState({ panel: { kind: 'control', id } })}
          >
            {run?.labelDriven.includes(id) && <span>uses labels</span>}
            <Icon name="info" />
          </button>
        </div>
      ))}
    </div>
  );
}
