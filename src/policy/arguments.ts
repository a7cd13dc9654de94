import { LIMITS } from '../base/limits.ts';
import { own } from '../base/own.ts';
import type { Call } from './call.ts';
import type { Argument, Signature } from './schema/arguments.ts';

const ONE_ADDRESS = /^[^\s@,;<>]+@[^\s@,;<>]+$/;

function isTooLong(text: string): boolean {
  // No UTF-16 unit takes more than three bytes, so most text needs no encoding.
  if (text.length * 3 <= LIMITS.textBytes) return false;
  return new TextEncoder().encode(text).length > LIMITS.textBytes;
}

/** What the argument should have been, or nothing if it fits. */
export function expectation(argument: Argument, value: unknown): string | undefined {
  if (argument.type === 'number') return Number.isFinite(value) ? undefined : 'a number';
  if (argument.type === 'boolean') return typeof value === 'boolean' ? undefined : 'true or false';
  if (typeof value !== 'string') return 'text';
  if (isTooLong(value)) return `at most ${LIMITS.textBytes / 1000} kB`;
  if (argument.type === 'email' && !ONE_ADDRESS.test(value)) return 'one email address';
  if (argument.type === 'url' && !URL.canParse(value)) return 'a full web address';
  if (argument.type === 'choice' && !argument.open && !argument.options.includes(value)) {
    return `one of ${argument.options.join(', ')}`;
  }
  return undefined;
}

/** Why a call does not fit any tool, or nothing if it does. */
export function malformation(tools: readonly Signature[], call: Call): string | undefined {
  const tool = tools.find(({ id }) => id === call.tool);
  if (!tool) return `There is no tool named "${call.tool}"`;
  for (const [name, argument] of Object.entries(tool.args)) {
    const value = own(call.args, name);
    if (value === undefined) return `Argument "${name}" is missing`;
    const expected = expectation(argument, value);
    if (expected) return `Argument "${name}" must be ${expected}`;
  }
  const extra = Object.keys(call.args).find((name) => !Object.hasOwn(tool.args, name));
  return extra === undefined ? undefined : `${tool.id} has no argument "${extra}"`;
}
