import type { ReactNode } from 'react';
import type { Scenario } from '../../engine/schema/index.ts';
import type { Setup } from '../../engine/setup.ts';
import { PageHead } from '../../ui/PageHead.tsx';
import { linkTo, VIEW_NAMES, viewsOf, type ViewId } from './links.ts';
import styles from './Scenarios.module.css';

interface Props {
  scenario: Scenario;
  setup: Setup;
  view: ViewId;
  aside?: ReactNode;
  children: ReactNode;
}

export function ScenarioHead({ scenario, setup, view, aside, children }: Props) {
  const views = (
    <nav aria-label="Views of this scenario" className={styles.views}>
      {viewsOf(scenario).map((id) => (
        <a
          key={id}
          href={linkTo(scenario, id, setup)}
          aria-current={id === view ? 'page' : undefined}
        >
          {VIEW_NAMES[id]}
        </a>
      ))}
    </nav>
  );
  return (
    <PageHead eyebrow={views} title={scenario.title} aside={aside}>
      <p>{children}</p>
    </PageHead>
  );
}
