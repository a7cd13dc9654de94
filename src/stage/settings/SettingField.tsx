import { useId, useRef, useState } from 'react';
import {
  readSetting,
  valueOf,
  withSetting,
  type PlacedSetting,
  type SettingValue,
} from '../../policy/settings.ts';
import { typing, type Typing } from '../../ui/numbers.ts';
import { useStage } from '../context.ts';
import styles from './Settings.module.css';

/** Each change is a step for Back and Undo, so a drag or a word waits until it pauses. */
const PAUSE_MS = { drag: 120, typing: 500 };

const shown = (value: SettingValue) => [value].flat().join(', ');

export function SettingField({ setting }: { setting: PlacedSetting }) {
  const { setup, change } = useStage();
  const id = useId();
  const { spec } = setting;
  const value = valueOf(setting, setup.settings);
  const current = shown(value);
  // A draft stands only while the setting is what it was typed over, or what it became.
  const [draft, setDraft] = useState<Typing<SettingValue> & { stands: string[] }>();
  const live = draft?.stands.includes(current) ? draft : undefined;
  const text = live?.text ?? current;
  const read = readSetting(spec, text);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  function edit(typed: string, pause: number): void {
    const now = typing(live, typed, value);
    const next = { value: now.before, ...readSetting(spec, typed) };
    clearTimeout(timer.current);
    setDraft({ ...now, stands: [current] });
    if (shown(next.value) === current) return;
    timer.current = setTimeout(() => {
      // The learner may have left the page, whose link must not get this setting.
      if (!document.getElementById(id)) return;
      setDraft({ ...now, stands: [shown(next.value)] });
      change(({ settings }) => ({ settings: withSetting(settings, setting, next.value) }));
    }, pause);
  }

  return (
    <div className={styles.field} data-type={spec.type}>
      <label htmlFor={id}>
        {spec.title}
        {spec.type === 'number' && spec.unit && <span className="muted"> ({spec.unit})</span>}
      </label>
      {spec.type === 'number' && (
        <input
          type="range"
          aria-label={`${spec.title}, slider`}
          min={spec.min}
          max={spec.max}
          step={spec.step}
          value={'value' in read ? shown(read.value) : current}
          onChange={(event) => edit(event.target.value, PAUSE_MS.drag)}
        />
      )}
      <input
        id={id}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        inputMode={spec.type === 'number' ? 'decimal' : 'url'}
        value={text}
        aria-invalid={'problem' in read}
        aria-describedby={`${id}p`}
        onChange={(event) => edit(event.target.value, PAUSE_MS.typing)}
        onBlur={() => live && 'value' in read && setDraft({ ...live, before: read.value })}
      />
      <p id={`${id}p`} aria-live="polite">
        {'problem' in read && `Not changed: ${read.problem}.`}
      </p>
    </div>
  );
}
