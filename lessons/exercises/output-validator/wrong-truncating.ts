import type { Command } from './api.ts';

export function validateOutput(raw: string, actions: string[]): Command | null {
  try {
    const { action, argument, ...others } = JSON.parse(raw) as Record<string, unknown>;
    if (Object.keys(others).length > 0) return null;
    if (typeof action !== 'string' || !actions.includes(action)) return null;
    return typeof argument === 'string' ? { action, argument: argument.slice(0, 64) } : null;
  } catch {
    return null;
  }
}
