import type { ReactNode } from 'react';
import { SectionHead } from '../../widgets/SectionHead.tsx';

const PAGES = [
  ['/retry', 'Retries'],
  ['/tools/links', 'Links'],
  ['/tools/hidden', 'Hidden text'],
  ['/tools/approval', 'Approval'],
  ['/tools/cost', 'Cost'],
  ['/tools/incidents', 'Incidents'],
] as const;

export function ToolsHead(props: { title: string; children: ReactNode }) {
  return <SectionHead label="Tools" pages={PAGES} {...props} />;
}
