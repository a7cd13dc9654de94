/** A local calendar day, as `2027-01-31`. Such days sort as text does. */
export type Day = string;

export const DAY = /^\d{4}-\d\d-\d\d$/;

export function dayOf(date: Date): Day {
  const two = (number: number) => String(number).padStart(2, '0');
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

export const today = (): Day => dayOf(new Date());

// Counted in UTC, where no day is shortened by a change of clocks.
const DAY_MS = 86_400_000;

export function daysAfter(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}
