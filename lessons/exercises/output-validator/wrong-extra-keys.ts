import type { Command } from './api.ts';

export function validateOutput(raw: string, actions: string[]): Command | null {
  try {
    const { action, argument } = JSON.parse(raw) as Record<string, unknown>;
    if (typeof action !== 'string' || !actions.includes(action)) return null;
    return typeof argument === 'string' && argument.length <= 64 ? { action, argument } : null;
  } catch {
    return null;
  }
}
