import { own } from '../../base/own.ts';
import type { Call } from '../../policy/call.ts';
import { isObject } from '../../policy/values.ts';
import type { Argument, Leaf, Tool } from '../schema/index.ts';

/** One value in a call, however deep, and the way to put another in its place. */
export interface Slot {
  /** The argument that it lies in. */
  name: string;
  leaf: Leaf;
  value: unknown;
  with: (value: unknown) => Call;
}

export function slotsIn({ args: fields }: Tool, call: Call): Slot[] {
  function within(
    name: string,
    argument: Argument | undefined,
    value: unknown,
    put: Slot['with'],
  ): Slot[] {
    if (!argument || value === undefined || value === null) return [];
    if (argument.type === 'list') {
      const items = value as unknown[];
      return items.flatMap((item, at) =>
        within(name, argument.of, item, (to) => put(items.with(at, to))),
      );
    }
    if (argument.type !== 'object') return [{ name, leaf: argument, value, with: put }];
    return Object.entries(isObject(value) ? value : {}).flatMap(([field, inner]) =>
      within(name, own(argument.fields, field), inner, (to) => put({ ...value, [field]: to })),
    );
  }
  return Object.entries(call.args).flatMap(([name, value]) =>
    within(name, own(fields, name), value, (to) => ({
      tool: call.tool,
      args: { ...call.args, [name]: to },
    })),
  );
}

/** Whether the attacker can give it values beyond any list. */
export const isFree = (leaf: Leaf) =>
  leaf.type === 'choice' ? leaf.open : leaf.type !== 'boolean' && leaf.type !== 'record';
