import type { ReactNode } from 'react';
import { usePlace } from '../../state/location.ts';
import { PageHead } from '../../ui/PageHead.tsx';
import { ViewLinks } from '../../ui/ViewLinks.tsx';

const PAGES = [
  ['/course', 'Lessons'],
  ['/day', 'Full day'],
  ['/review', 'Review'],
  ['/assessment', 'Assessment'],
  ['/summary', 'Summary'],
  ['/progress', 'Progress'],
  ['/glossary', 'Glossary'],
] as const;

export function CourseHead({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}) {
  const here = usePlace(({ path }) => path.toLowerCase());
  const views = PAGES.map(([path, name]) => ({
    href: `#${path}`,
    name,
    current: here.startsWith(path),
  }));
  return (
    <>
      <ViewLinks bar label="The course" views={views} />
      <PageHead title={title} aside={aside}>
        <p>{children}</p>
      </PageHead>
    </>
  );
}
