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

export function product(factors: readonly number[]): number {
  return factors.reduce((all, factor) => all * factor, 1);
}

/** The highest rate that would still give no success in n tests one time in twenty. */
export function upperBound(tests: number): number {
  return -Math.expm1(Math.log(0.05) / tests);
}

/** An attacker whose chance grows by a share of itself after every failure. */
export function withLearning(chance: number, attempts: number, growth: number): number {
  if (chance === 0 || growth === 0) return atLeastOne(chance, attempts);
  let logOfFailing = 0;
  for (let tried = 0, now = chance; tried < attempts; tried++, now *= 1 + growth) {
    if (now >= 1) return 1;
    logOfFailing += Math.log1p(-now);
  }
  return -Math.expm1(logOfFailing);
}

/** The same average chance, carried as far as it can be by the easy share of the targets. */
export function withMixedTargets(chance: number, attempts: number, easyShare: number): number {
  const easy = Math.min(1, chance / easyShare);
  const hard = easy < 1 || easyShare === 1 ? 0 : (chance - easyShare) / (1 - easyShare);
  return easyShare * atLeastOne(easy, attempts) + (1 - easyShare) * atLeastOne(hard, attempts);
}

/** At 0 the layers are independent. At 1, whatever passes the strongest passes them all. */
export function sharedFailureFactor(factors: readonly number[], overlap: number): number {
  return (1 - overlap) * product(factors) + overlap * Math.min(1, ...factors);
}

/** A whole number as an exponent, in plain text. */
export const raised = (power: number) =>
  String(power).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
