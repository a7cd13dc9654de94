import { dequal } from 'dequal';
import { own } from '../../base/own.ts';

/** Two copies of one thing. Where they clash and nothing else decides, the first stays in use. */
export type Side = 'first' | 'second';

/** Makes one value of two. A join that leaves anything out must tell `lose` whose it was. */
export type Join<T> = (first: T, second: T, lose: (side: Side) => void) => T;

type Joins<T> = { [Name in keyof T]?: Join<NonNullable<T[Name]>> };
type Fields = Record<string, unknown>;

/** One of the two, whole. */
export function oneOf<T>(isBetter: (second: T, first: T) => boolean = () => false): Join<T> {
  return (first, second, lose) => {
    if (dequal(first, second)) return first;
    const takesSecond = isBetter(second, first);

    lose(takesSecond ? 'first' : 'second');
    return takesSecond ? second : first;
  };
}

/** Every field of either. One that both have is `oneOf` them, unless it has a join of its own. */
export function fields<T extends object>(joins: Joins<T> = {}): Join<T> {
  return (first, second, lose) => {
    const joined = Object.keys({ ...first, ...second }).map((name) => {
      const [a, b] = [own(first as Fields, name), own(second as Fields, name)];
      if (a === undefined || b === undefined) return [name, a === undefined ? b : a];
      const join = own(joins as Record<string, Join<unknown>>, name) ?? oneOf();
      return [name, join(a, b, lose)];
    });
    return Object.fromEntries(joined) as T;
  };
}

/** Fields that make sense only together, such as a draft and its clock, all come from one side. */
export function together<T extends object>(names: readonly (keyof T)[], rest: Join<T>): Join<T> {
  const part = (value: T, isInside: boolean) =>
    Object.fromEntries(
      Object.entries(value).filter(([name]) => names.includes(name as keyof T) === isInside),
    ) as T;
  return (first, second, lose) => {
    const [a, b] = [part(first, true), part(second, true)];
    const isOneSided = [a, b].some((each) => Object.keys(each).length === 0);
    return {
      ...rest(part(first, false), part(second, false), lose),
      ...(isOneSided ? { ...a, ...b } : oneOf<T>()(a, b, lose)),
    };
  };
}

/** The first list, then whatever else the second has. */
export function union<T>(first: T[], second: T[]): T[] {
  return [...first, ...second.filter((item) => !first.some((each) => dequal(each, item)))];
}

/** Records of one moment are one record, though either may have been added to since. */
export function byTime<T extends { at: number }>(join: Join<T>): Join<T[]> {
  return (first, second, lose) => {
    const unmatched = [...second];
    const joined = first.map((record) => {
      const place = unmatched.findIndex(({ at }) => at === record.at);
      const [match] = place < 0 ? [] : unmatched.splice(place, 1);
      return match ? join(record, match, lose) : record;
    });
    return [...joined, ...unmatched].sort((a, b) => a.at - b.at);
  };
}
