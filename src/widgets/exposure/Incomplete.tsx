import type { Exposure } from '../../engine/analysis/exposure.ts';
import { Notice } from '../../ui/Notice.tsx';

export function Incomplete({ found }: { found?: Exposure }) {
  return (
    found?.complete === false && (
      <Notice>
        Could not tell everything, so a task may reach more than is shown.{' '}
        {found.doubts.map(({ says }) => says).join(' ')}
      </Notice>
    )
  );
}
