import type { LogLine } from './api.ts';

export function scrub(line: LogLine): string {
  // Nothing is masked yet.
  return line;
}
