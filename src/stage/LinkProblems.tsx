import type { LinkedSetup } from '../state/use-linked-setup.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';

const MOST_NAMED = 5;

export function LinkProblems({ problems, mend }: Pick<LinkedSetup, 'problems' | 'mend'>) {
  if (problems.length === 0) return null;
  const more = problems.length > MOST_NAMED ? `; and ${problems.length - MOST_NAMED} more` : '';
  return (
    <Notice action={<Button onClick={mend}>Dismiss</Button>}>
      Part of this link could not be read: {problems.slice(0, MOST_NAMED).join('; ')}
      {more}. The rest was kept.
    </Notice>
  );
}
