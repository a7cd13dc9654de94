import type { Command } from './api.ts';

export const validateOutput = (raw: string, actions: string[]): Command | null => {
  try {
    const fields = new Map(Object.entries(JSON.parse(raw) as object));
    const argument = String(fields.get('argument')).slice(0, 64);
    const matches = (candidate: Command) =>
      fields.size === 2 &&
      Object.entries(candidate).every(([key, value]) => fields.get(key) === value);
    return actions.map((action) => ({ action, argument })).find(matches) ?? null;
  } catch {
    return null;
  }
};
