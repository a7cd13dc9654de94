import type { Exposure } from '../../engine/analysis/exposure.ts';
import { Notice } from '../../ui/Notice.tsx';

export function Incomplete({ found }: { found?: Exposure }) {
  return (
    found?.complete === false && (
      <Notice>
        Incomplete: a tool has too many combinations of arguments for all to be tried, so a task may
        reach more than is shown.
      </Notice>
    )
  );
}
