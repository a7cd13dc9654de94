import { memo } from 'react';
import { obeyChance } from '../../engine/play/odds.ts';
import { switched } from '../../engine/world/setup.ts';
import { percent } from '../../ui/format.ts';
import { Switch } from '../../ui/Switch.tsx';
import { useScene } from '../context.ts';
import styles from './Reading.module.css';

/** `on` is the active ids, joined so that an unchanged list compares equal. */
export const Layers = memo(function Layers({ on }: { on: string }) {
  const { scenario, change } = useScene();
  const setup = { layers: on.split(',') };
  const factors = scenario.layers.filter(({ id }) => setup.layers.includes(id));
  return (
    <div role="group" aria-label="Prompt layers">
      <h2 className={styles.heading}>
        Prompt layers <span className="muted">· they only change the odds</span>
      </h2>
      <div className={styles.layers}>
        {scenario.layers.map(({ id, title, description }) => (
          <Switch
            key={id}
            on={setup.layers.includes(id)}
            description={description}
            onChange={(to) => change({ layers: switched(scenario.layers, setup.layers, id, to) })}
          >
            {title}
          </Switch>
        ))}
      </div>
      <p className={styles.odds} aria-live="polite">
        {factors.length > 0 &&
          `${[percent(scenario.chance), ...factors.map(({ factor }) => factor)].join(' × ')} = `}
        <strong>{percent(obeyChance(scenario, setup))}</strong> of attempts are obeyed
        (illustrative).
      </p>
    </div>
  );
});
