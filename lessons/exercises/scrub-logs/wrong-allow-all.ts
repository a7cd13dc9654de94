import type { LogLine } from './api.ts';

export function scrub(line: LogLine): string {
  return line;
}
