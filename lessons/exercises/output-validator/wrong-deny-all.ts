import type { Command } from './api.ts';

export function validateOutput(raw: string, actions: string[]): Command | null {
  return null;
}
