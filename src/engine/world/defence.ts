import { settingsOf, valueOf, type Settings } from '../../policy/settings.ts';
import { PATTERNS, type Pattern } from '../schema/architectures.ts';
import type { Control, Scalar, Scenario } from '../schema/index.ts';
import type { Setup } from './setup.ts';

/** The part of a setup that decides calls. Layers are absent, so they cannot change an outcome. */
export interface Defence extends Pick<Setup, 'labels' | 'reviewer' | 'answers'> {
  scenario: Scenario;
  controls: readonly Control[];
  /** Every setting, by the name that rules use. */
  settings: Settings;
  pattern: Pattern;
  withheld: readonly string[];
  options: Readonly<Record<string, Scalar>>;
}

export function defenceFor(scenario: Scenario, setup: Setup): Defence {
  const controls = scenario.controls.filter(({ id }) => setup.controls.includes(id));
  return {
    scenario,
    controls,
    settings: Object.fromEntries(
      settingsOf(scenario).map((each) => [each.name, valueOf(each, setup.settings)]),
    ),
    pattern: PATTERNS[setup.architecture],
    labels: setup.labels,
    reviewer: setup.reviewer,
    answers: setup.answers,
    withheld: controls.flatMap((control) => control.withhold),
    options: controls.reduce((options, { set }) => ({ ...options, ...set }), scenario.options),
  };
}
