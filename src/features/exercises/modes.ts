import { href, withQuery } from '../../content/routes.ts';
import { MODES, type Mode } from '../../state/progress/drafts.ts';

export const MODE_NAMES: Record<Mode, string> = {
  write: 'Write it',
  bug: 'Find the bug',
  memory: 'From memory',
};

export function modesOf(hasBug: boolean): Mode[] {
  return MODES.filter((mode) => mode !== 'bug' || hasBug);
}

export function linkToExercise(exercise: string, mode: Mode): string {
  return withQuery(href('exercise', exercise), mode === 'write' ? '' : { mode });
}
