import type { ReactNode } from 'react';
import { SectionHead } from '../../widgets/SectionHead.tsx';

const PAGES = [
  ['/course', 'Lessons'],
  ['/day', 'Full day'],
  ['/review', 'Review'],
  ['/assessment', 'Assessment'],
  ['/summary', 'Summary'],
  ['/progress', 'Progress'],
  ['/glossary', 'Glossary'],
] as const;

export function CourseHead(props: { title: string; aside?: ReactNode; children: ReactNode }) {
  return <SectionHead label="The course" pages={PAGES} {...props} />;
}
