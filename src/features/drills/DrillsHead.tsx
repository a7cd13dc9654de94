import type { ReactNode } from 'react';
import { SectionHead } from '../../widgets/SectionHead.tsx';

const PAGES = [
  ['/drills', 'All drills'],
  ['/drills/tomorrow', 'Interview tomorrow'],
  ['/drills/mock', 'Mock interview'],
  ['/drills/readiness', 'Readiness'],
  ['/drills/cheat-sheet', 'Cheat sheet'],
] as const;

export function DrillsHead(props: { title: string; aside?: ReactNode; children: ReactNode }) {
  return <SectionHead label="The drills" pages={PAGES} {...props} />;
}
