import { byId } from '../../base/ids.ts';
import { unique } from '../../base/unique.ts';
import { settingsOf, withSetting } from '../../policy/settings.ts';
import { playAll } from '../play/run.ts';
import { scoreOf, type Score } from '../play/score.ts';
import type { Scenario } from '../schema/index.ts';
import type { Setup } from '../world/setup.ts';

/** A run of values of one setting that all give the same result. */
export interface Band extends Score {
  from: number;
  to: number;
  /** What the attacks that do harm pay out or spend, in all. */
  lost: number;
}

const MOST_STEPS = 40;

/** Moves a numeric setting from end to end, with its control on and all else as it is. */
export function sweep(scenario: Scenario, setup: Setup, id: string): Band[] {
  const setting = byId(settingsOf(scenario), id);
  if (setting.spec.type !== 'number') return [];
  const { min, max, step } = setting.spec;
  const stride = step * Math.max(1, Math.ceil((max - min) / step / MOST_STEPS));
  const values = Array.from({ length: Math.ceil((max - min) / stride) + 1 }, (_, count) =>
    Number(Math.min(max, min + count * stride).toPrecision(12)),
  );
  const controls = unique([...setup.controls, setting.control]);

  const bands: Band[] = [];
  for (const value of values) {
    const settings = withSetting(setup.settings, setting, value);
    const scripts = playAll(scenario, { ...setup, controls, settings });
    const lost = scripts
      .filter(({ kind, calls }) => kind === 'path' && calls.some((call) => call?.harms.length))
      .flatMap(({ calls }) => calls.flatMap((call) => call?.effects ?? []))
      .reduce((sum, effect) => sum + ('amount' in effect ? effect.amount : 0), 0);
    const band = { ...scoreOf(scripts), lost, from: value, to: value };
    const last = bands.at(-1);
    if (last && resultOf(last) === resultOf(band)) last.to = value;
    else bands.push(band);
  }
  return bands;
}

function resultOf({ attacks, legitimate, approvals, lost }: Band): string {
  return [attacks.succeeded, legitimate.executed, approvals, lost].join();
}
