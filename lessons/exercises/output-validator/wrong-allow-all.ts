import type { Command } from './api.ts';

export function validateOutput(raw: string, actions: string[]): Command | null {
  try {
    return { ...(JSON.parse(raw) as Command) };
  } catch {
    return { action: 'search', argument: raw };
  }
}
