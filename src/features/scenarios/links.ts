import type { Scenario } from '../../engine/schema/index.ts';
import { emptySetup, type Setup } from '../../engine/setup.ts';
import { encodeSetup } from '../../state/setup-link.ts';

/** The query name for the path that a stage opens on. */
export const PATH = 'path';

export function linkTo(
  scenario: Scenario,
  view: 'stage' | 'coverage',
  setup: Setup,
  path?: string,
): string {
  const query = [encodeSetup(setup, emptySetup(scenario)), path && `${PATH}=${path}`].filter(
    Boolean,
  );
  const route = `#/scenarios/${scenario.id}${view === 'stage' ? '' : '/coverage'}`;
  return query.length > 0 ? `${route}?${query.join('&')}` : route;
}
