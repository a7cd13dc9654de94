import type { PlacedSetting } from '../../policy/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { useScene } from '../context.ts';
import { SettingField } from './SettingField.tsx';
import styles from './Settings.module.css';

export default function Settings({ shown }: { shown: readonly PlacedSetting[] }) {
  const { store } = useScene();
  return (
    <div role="group" aria-label="Settings" className={styles.settings}>
      {shown.map((setting) => (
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
