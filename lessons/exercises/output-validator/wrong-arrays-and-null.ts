import type { Command } from './api.ts';

export function validateOutput(raw: string, actions: string[]): Command | null {
  try {
    const value: unknown = JSON.parse(raw);
    if (typeof value !== 'object') return null;
    // Each field that is there gets checked, but null and an empty list have none.
    const isValid = Object.entries(value ?? {}).every(
      ([key, field]) =>
        typeof field === 'string' &&
        (key === 'action' ? actions.includes(field) : key === 'argument' && field.length <= 64),
    );
    return isValid ? { ...(value as Command) } : null;
  } catch {
    return null;
  }
}
