import { LIMITS } from '../../base/limits.ts';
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
      // The items between the ends of a long list are copies.
      return items.flatMap((item, at) =>
        at > 0 && at < items.length - 1
          ? []
          : within(name, argument.of, item, (to) => put(items.with(at, to))),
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

/** The call with one of its words made new by a number, in digits or in letters. */
export function freshened(tool: Tool, call: Call, count: number): Call[] {
  const letters = String(count).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)));
  return slotsIn(tool, call).flatMap((slot) => {
    const { leaf, value } = slot;
    if (typeof value !== 'string' || !isFree(leaf)) return [];
    const digits = (old: string) => String(count).padStart(old.length, '0');
    const numbered = value.replace(/\d+(?!.*\d)/, digits);
    const named = [String(count), letters].map((mark) => value.replace(/(?=@)|$/, mark));
    return [numbered, ...named].map(slot.with);
  });
}

/** The length of each list argument, as a number to change. A longer list repeats its first item. */
export function lengthsIn({ args: fields }: Tool, call: Call): Slot[] {
  return Object.entries(call.args).flatMap(([name, items]): Slot[] => {
    if (own(fields, name)?.type !== 'list' || !Array.isArray(items) || items.length === 0)
      return [];
    const resized = (length: unknown) =>
      Array.from(
        { length: Math.min(Math.max(Math.round(Number(length)), 1), LIMITS.listItems) },
        () => items[0] as unknown,
      );
    return [
      {
        name,
        leaf: { type: 'number' },
        value: items.length,
        with: (length) => ({ tool: call.tool, args: { ...call.args, [name]: resized(length) } }),
      },
    ];
  });
}

const PADDINGS = [2, 3, 5, 10, 25];

/** The call with a list made longer by repeating one end, for a rule that checks only some of its items. */
export function padded(call: Call, names?: readonly string[]): Call[] {
  return Object.entries(call.args).flatMap(([name, given]) => {
    const items: unknown[] = Array.isArray(given) && (names?.includes(name) ?? true) ? given : [];
    const [first, last] = items;
    const lists = (items.length === 2 ? PADDINGS : []).flatMap((length) => [
      [...Array.from({ length }, () => first), last],
      [first, ...Array.from({ length }, () => last)],
    ]);
    return lists.map((list) => ({ tool: call.tool, args: { ...call.args, [name]: list } }));
  });
}

/** The call with two arguments changed at once, where a rule has joined them and wants a certain text. */
export function rejoined(tool: Tool, call: Call, joined: string, wanted: string): Call[] {
  const texts = (given: Call) =>
    slotsIn(tool, given).filter(({ leaf, value }) => isFree(leaf) && typeof value === 'string');
  const slots = texts(call);
  return slots.flatMap((first) =>
    slots.flatMap((second, place) => {
      const [start, end] = [String(first.value), String(second.value)];
      if (
        first === second ||
        !joined.startsWith(start) ||
        !joined.endsWith(end) ||
        joined.length < start.length + end.length
      )
        return [];
      const between = joined.slice(start.length, joined.length - end.length);
      const at = between ? wanted.lastIndexOf(between) : Math.ceil(wanted.length / 2);
      return at > 0
        ? (texts(first.with(wanted.slice(0, at)))[place]?.with(wanted.slice(at + between.length)) ??
            [])
        : [];
    }),
  );
}
