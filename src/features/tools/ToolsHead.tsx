import type { ReactNode } from 'react';
import { usePlace } from '../../state/location.ts';
import { PageHead } from '../../ui/PageHead.tsx';
import { ViewLinks } from '../../ui/ViewLinks.tsx';

const PAGES = [
  ['/retry', 'Retries'],
  ['/tools/links', 'Links'],
  ['/tools/hidden', 'Hidden text'],
  ['/tools/approval', 'Approval'],
  ['/tools/cost', 'Cost'],
  ['/tools/incidents', 'Incidents'],
] as const;

export function ToolsHead({ title, children }: { title: string; children: ReactNode }) {
  const here = usePlace(({ path }) => path.toLowerCase());
  const views = PAGES.map(([path, name]) => ({ href: `#${path}`, name, current: here === path }));
  return (
    <>
      <ViewLinks bar label="Tools" views={views} />
      <PageHead title={title}>
        <p>{children}</p>
      </PageHead>
    </>
  );
}
