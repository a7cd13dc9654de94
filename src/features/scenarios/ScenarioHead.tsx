import type { ReactNode } from 'react';
import type { Scenario } from '../../engine/schema/index.ts';
import type { Setup } from '../../engine/world/setup.ts';
import { linkTo, VIEW_NAMES, viewsOf, type ViewId } from '../../state/scenario-links.ts';
import { PageHead } from '../../ui/PageHead.tsx';
import { ViewLinks } from '../../ui/ViewLinks.tsx';

interface Props {
  scenario: Scenario;
  setup: Setup;
  view: ViewId;
  aside?: ReactNode;
  children: ReactNode;
}

export function ScenarioHead({ scenario, setup, view, aside, children }: Props) {
  const views = viewsOf(scenario).map((id) => ({
    href: linkTo(scenario, id, setup),
    name: VIEW_NAMES[id],
    current: id === view,
  }));
  return (
    <PageHead
      eyebrow={<ViewLinks label="Views of this scenario" views={views} />}
      title={scenario.title}
      aside={aside}
    >
      <p>{children}</p>
    </PageHead>
  );
}
