import type { Command } from './api.ts';

export function validateOutput(raw: string, actions: string[]): Command | null {
  try {
    const command = JSON.parse(raw) as Command;
    const keys = Object.keys(command).sort();

    const isValid =
      keys.length === 2 &&
      keys[0] === 'action' &&
      keys[1] === 'argument' &&
      actions.includes(command.action) &&
      command.argument.length <= 64;

    return isValid ? command : null;
  } catch {
    return null;
  }
}
