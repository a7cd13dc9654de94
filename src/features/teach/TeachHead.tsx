import type { ReactNode } from 'react';
import { SectionHead } from '../../widgets/SectionHead.tsx';

const PAGES = [
  ['/teach', 'The classroom'],
  ['/teach/build', 'Your own plan'],
  ['/teach/results', 'Class results'],
] as const;

export function TeachHead(props: { title: string; aside?: ReactNode; children: ReactNode }) {
  return <SectionHead label="Teaching" pages={PAGES} {...props} />;
}
