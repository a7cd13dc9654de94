import type { Command } from './api.ts';

export function validateOutput(raw: string, actions: string[]): Command | null {
  try {
    const json = raw.slice(raw.indexOf('{'), raw.lastIndexOf('}') + 1);
    const { action, argument, ...others } = JSON.parse(json) as Record<string, unknown>;
    if (Object.keys(others).length > 0) return null;
    if (typeof action !== 'string' || !actions.includes(action)) return null;
    return typeof argument === 'string' && argument.length <= 64 ? { action, argument } : null;
  } catch {
    return null;
  }
}
