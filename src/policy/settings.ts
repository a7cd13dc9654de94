import { own } from '../base/own.ts';
import { unique } from '../base/unique.ts';
import type { Control, Setting } from './schema/controls.ts';

export type SettingValue = number | readonly string[];
/** The settings that differ from the scenario's own, by `CONTROL.KEY`. */
export type Settings = Readonly<Record<string, SettingValue>>;

export interface PlacedSetting {
  id: string;
  control: string;
  name: string;
  spec: Setting;
}

const MOST_HOSTS = 20;

export function settingsOf({ controls }: { controls: readonly Control[] }): PlacedSetting[] {
  return controls.flatMap(({ id: control, settings }) =>
    Object.entries(settings).map(([name, spec]) => ({
      id: `${control}.${name}`,
      control,
      name,
      spec,
    })),
  );
}

export function valueOf({ id, spec }: PlacedSetting, settings: Settings): SettingValue {
  return own(settings, id) ?? spec.value;
}

export function withSetting(
  settings: Settings,
  setting: PlacedSetting,
  to: SettingValue,
): Settings {
  const others = Object.entries(settings).filter(([id]) => id !== setting.id);
  const isUsual = String(to) === String(setting.spec.value);
  return Object.fromEntries(isUsual ? others : [...others, [setting.id, to]]);
}

export type TypedSetting = { value: SettingValue } | { problem: string };

/** Reads a setting as it is typed in a box, a link or a command. */
export function readSetting(spec: Setting, typed: string): TypedSetting {
  if (spec.type === 'number') {
    const digits = typed.replace(spec.unit ?? '', '').trim();
    const value = /^-?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : NaN;
    return value >= spec.min && value <= spec.max
      ? { value }
      : { problem: `expected a number from ${spec.min} to ${spec.max}, with no commas` };
  }
  const hosts = unique(typed.toLowerCase().split(/[\s,]+/)).filter(Boolean);
  if (hosts.length > MOST_HOSTS) return { problem: `expected at most ${MOST_HOSTS} hosts` };
  return hosts.every((host) => /^[a-z\d-]+(\.[a-z\d-]+)+$/.test(host))
    ? { value: hosts }
    : { problem: 'expected host names such as docs.example.test, with no https:// or path' };
}
