import type { ReactNode } from 'react';
import { href } from '../../content/routes.ts';
import { SectionHead } from '../../widgets/SectionHead.tsx';

const PAGES = [
  [href('teach'), 'The classroom'],
  [href('ownPlan'), 'Your own plan'],
  [href('results'), 'Class results'],
] as const;

export function TeachHead(props: { title: string; aside?: ReactNode; children: ReactNode }) {
  return <SectionHead label="Teaching" pages={PAGES} {...props} />;
}
