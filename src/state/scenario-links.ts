import { href, withQuery } from '../content/routes.ts';
import type { Scenario, SetupChange } from '../engine/schema/index.ts';
import { changedSetup, emptySetup, labelledSetup, type Setup } from '../engine/world/setup.ts';
import type { Settings } from '../policy/settings.ts';
import { encodeSetup } from './setup-link.ts';

export const VIEW_NAMES = {
  stage: 'Stage',
  coverage: 'Coverage',
  exposure: 'Exposure',
  architectures: 'Architectures',
  queue: 'Reviewer',
} as const;
export type ViewId = keyof typeof VIEW_NAMES;

/** What a stage opens on, besides its setup: a path's first call, a stop on the tour or a panel. */
export const OWN_PARAMS = ['path', 'stop', 'open'] as const;
type Opening = Partial<Record<(typeof OWN_PARAMS)[number], string>>;

export function viewsOf({ queue }: Scenario): ViewId[] {
  return (Object.keys(VIEW_NAMES) as ViewId[]).filter((id) => id !== 'queue' || queue.length > 0);
}

export function linkTo(
  scenario: Scenario,
  view: ViewId,
  setup: Setup,
  opening: Opening = {},
): string {
  const query = [encodeSetup(setup, emptySetup(scenario)), new URLSearchParams(opening).toString()];
  const route = href('scenario', scenario.link ?? scenario.id, view === 'stage' ? '' : view);
  return withQuery(route, query.filter(Boolean).join('&'));
}

/** One path on a stage. `change` is what differs from the right labels and no controls. */
export function linkToPath(
  scenario: Scenario,
  path: string,
  change: SetupChange,
  settings: Settings = {},
): string {
  const setup = { ...changedSetup(scenario, labelledSetup(scenario), change), settings };
  return linkTo(scenario, 'stage', setup, { path });
}
