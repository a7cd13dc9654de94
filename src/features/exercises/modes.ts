import { MODES, type Mode } from '../../state/progress/drafts.ts';

export const MODE_NAMES: Record<Mode, string> = {
  write: 'Write it',
  bug: 'Find the bug',
  memory: 'From memory',
};

export function modesOf(hasBug: boolean): Mode[] {
  return MODES.filter((mode) => mode !== 'bug' || hasBug);
}

export function linkTo(exercise: string, mode: Mode): string {
  return `#/exercises/${exercise}${mode === 'write' ? '' : `?mode=${mode}`}`;
}
