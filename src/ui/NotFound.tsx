import { href } from '../content/routes.ts';
import { PageHead } from './PageHead.tsx';

export function NotFound({ kind }: { kind: string }) {
  return (
    <PageHead eyebrow="Not found" title={`No such ${kind}`}>
      <p>
        The link may be mistyped or cut short. Go to <a href={href('course')}>the course</a> or{' '}
        <a href={href('scenarios')}>the scenarios</a>.
      </p>
    </PageHead>
  );
}
