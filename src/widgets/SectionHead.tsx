import type { ReactNode } from 'react';
import { usePlace } from '../state/location.ts';
import { PageHead } from '../ui/PageHead.tsx';
import { ViewLinks } from '../ui/ViewLinks.tsx';

interface Props {
  label: string;
  pages: readonly (readonly [href: string, name: string])[];
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

/** The head of a page, under links to the other pages of its section. */
export function SectionHead({ label, pages, title, aside, children }: Props) {
  const here = usePlace(({ path }) => path.toLowerCase().replace(/\/$/, ''));
  const views = pages.map(([href, name]) => ({ href, name, current: href === `#${here}` }));
  return (
    <>
      <ViewLinks bar label={label} views={views} />
      <PageHead title={title} aside={aside}>
        <p>{children}</p>
      </PageHead>
    </>
  );
}
