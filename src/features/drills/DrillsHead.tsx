import type { ReactNode } from 'react';
import { href } from '../../content/routes.ts';
import { SectionHead } from '../../widgets/SectionHead.tsx';

const PAGES = [
  [href('drills'), 'All drills'],
  [href('drill', 'tomorrow'), 'Interview tomorrow'],
  [href('drill', 'mock'), 'Mock interview'],
  [href('drill', 'readiness'), 'Readiness'],
  [href('drill', 'cheat-sheet'), 'Cheat sheet'],
] as const;

export function DrillsHead(props: { title: string; aside?: ReactNode; children: ReactNode }) {
  return <SectionHead label="The drills" pages={PAGES} {...props} />;
}
