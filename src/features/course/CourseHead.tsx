import type { ReactNode } from 'react';
import { href } from '../../content/routes.ts';
import { SectionHead } from '../../widgets/SectionHead.tsx';

const PAGES = [
  [href('course'), 'Lessons'],
  [href('day'), 'Full day'],
  [href('review'), 'Review'],
  [href('assessment'), 'Assessment'],
  [href('summary'), 'Summary'],
  [href('progress'), 'Progress'],
  [href('glossary'), 'Glossary'],
] as const;

export function CourseHead(props: { title: string; aside?: ReactNode; children: ReactNode }) {
  return <SectionHead label="The course" pages={PAGES} {...props} />;
}
