import type { Command } from './api.ts';

export function validateOutput(raw: string, actions: string[]): Command | null {
  let value: unknown;
  try {
    value = JSON.parse(raw);
  } catch {
    return null;
  }
  // `typeof` calls null and lists objects too.
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return null;

  const { action, argument, ...others } = value as Record<string, unknown>;
  if (Object.keys(others).length > 0) return null;
  if (typeof action !== 'string' || !actions.includes(action)) return null;
  // The type comes first, because a list has a length as well.
  if (typeof argument !== 'string' || argument.length > 64) return null;
  return { action, argument };
}
