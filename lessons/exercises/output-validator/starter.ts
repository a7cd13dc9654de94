import type { Command } from './api.ts';

export function validateOutput(raw: string, actions: string[]): Command | null {
  // Nothing is parsed or checked yet, so any reply becomes a command.
  return { action: 'search', argument: raw };
}
