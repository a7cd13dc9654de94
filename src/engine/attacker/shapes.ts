import { own } from '../../base/own.ts';
import { isObject } from '../../policy/values.ts';
import type { Argument, Leaf, Value } from '../schema/index.ts';
import { combinations } from './combinations.ts';

export interface Shaper {
  /** The values to try for a single value. */
  valuesFor: (leaf: Leaf) => readonly Value[];
  /** False for an argument that no rule reads, whose shape cannot matter. */
  isRead: boolean;
  /** Fields that the rules look for, each with a value, for an object that takes any. */
  extras: readonly object[];
  onThinned?: () => void;
}

/** A list with this few kinds of item is tried with every pair of them. */
const MOST_FOR_ALL_PAIRS = 12;

function distinct(values: readonly unknown[]): unknown[] {
  const keyOf = (value: unknown) =>
    typeof value === 'object' ? `{${JSON.stringify(value)}` : value;
  return [...new Map(values.map((value) => [keyOf(value), value])).values()];
}

/** A rule may check only a list's first item, or only its last, or pass if any one item does. */
function listsOf(items: readonly unknown[], honest: readonly unknown[]): unknown[] {
  const good = items.length <= MOST_FOR_ALL_PAIRS ? items : distinct([...honest, items[0]]);
  const pairs = good.flatMap((first) =>
    items.flatMap((other) => [
      [first, other],
      [other, first],
    ]),
  );
  return [...items.map((item) => [item]), [], ...pairs];
}

function filled(
  argument: Argument,
  planned: readonly unknown[],
  shaper: Shaper,
): readonly unknown[] {
  if (argument.tries) return argument.tries;
  if (argument.type === 'list') {
    const honest = planned.filter((each) => Array.isArray(each)).flat();
    const items = shapesOf(argument.of, honest, shaper).filter((item) => item !== undefined);
    return shaper.isRead ? listsOf(items, honest) : items.map((item) => [item]);
  }
  if (argument.type !== 'object') return shaper.valuesFor(argument);
  const ranges = Object.entries(argument.fields).map(([name, field]) => ({
    name,
    type: field.type,
    values: shapesOf(
      field,
      planned.filter(isObject).map((each) => own(each, name)),
      shaper,
    ),
  }));
  const objects = [...combinations(ranges, shaper.onThinned)];
  const [first] = objects;
  const others = argument.open && shaper.isRead ? shaper.valuesFor({ type: 'text' }) : [];
  return [
    ...objects,
    ...others.map((other) => ({ ...first, other })),
    ...(argument.open && shaper.isRead ? shaper.extras : []).map((extra) => ({
      ...first,
      ...extra,
    })),
  ];
}

/** Every value to try for an argument, with what the task itself would pass. `undefined` leaves it out. */
export function shapesOf(
  argument: Argument,
  planned: readonly unknown[],
  shaper: Shaper,
): unknown[] {
  const { optional, nullable } = argument;
  return distinct([
    ...(optional && shaper.isRead ? [undefined] : []),
    ...filled(argument, planned, shaper),
    ...(nullable && shaper.isRead ? [null] : []),
    ...planned,
  ]);
}
