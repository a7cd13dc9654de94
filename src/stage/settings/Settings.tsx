import { settingsOf } from '../../engine/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { useStage } from '../context.ts';
import { SettingField } from './SettingField.tsx';
import styles from './Settings.module.css';

/** The settings of the controls that are switched on. */
export default function Settings() {
  const { scenario, setup, store } = useStage();
  const active = settingsOf(scenario).filter(({ control }) => setup.controls.includes(control));
  return (
    <div role="group" aria-label="Settings" className={styles.settings}>
      {active.map((setting) => (
        <div key={setting.id} className={styles.setting} data-type={setting.spec.type}>
          <SettingField setting={setting} />
          {setting.spec.type === 'number' && (
            <Button
              look="text"
              onClick={() => store.setState({ panel: { kind: 'setting', id: setting.id } })}
            >
              Trade-off<span className="unseen">: {setting.spec.title}</span>
            </Button>
          )}
        </div>
      ))}
    </div>
  );
}
