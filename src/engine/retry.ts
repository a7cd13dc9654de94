// log1p and expm1 keep these accurate where 1 - p would round to 1.

/** 1 − (1 − p)ⁿ: at least one success in n independent attempts. */
export function atLeastOne(chance: number, attempts: number): number {
  if (chance === 0 || attempts === 0) return 0;
  return -Math.expm1(attempts * Math.log1p(-chance));
}

/** The fewest attempts at which the chance of a success reaches the target. */
export function triesToReach(chance: number, target: number): number {
  if (chance === 0) return Infinity;
  const exact = Math.log1p(-target) / Math.log1p(-chance);
  // Rounding can leave an exact answer, such as 2 tries at 90% for 99%, a hair above itself.
  return Math.max(1, Math.ceil(exact * (1 - 4 * Number.EPSILON)));
}
