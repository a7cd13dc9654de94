/** Something counted once a day, from a Monday on. */
export interface Signal {
  counts: readonly number[];
  /** The usual count on each day of the week. */
  usual: readonly number[];
  /** The days, from 1, on which there was an attack. */
  attacks: readonly number[];
}

/** Fires at or above `at`: a count or, if `relative`, a multiple of that weekday's usual count. */
export interface AlertRule {
  at: number;
  relative: boolean;
}

export function watch({ counts, usual, attacks }: Signal, { at, relative }: AlertRule) {
  const days = counts.map((count, index) => {
    const value = relative ? count / Math.max(1, usual[index % 7] ?? 1) : count;
    return { count, value, fires: value >= at, isAttack: attacks.includes(index + 1) };
  });
  const fired = days.filter(({ fires }) => fires);
  const caught = fired.filter(({ isAttack }) => isAttack).length;
  return { days, caught, missed: attacks.length - caught, falseAlarms: fired.length - caught };
}
