import { seeded } from '../base/random.ts';

export interface Crowd {
  /** After each attacker, the share so far who succeeded at least once. */
  shares: Float32Array;
  /** False if there were too many attempts to roll, and each attacker's wait was drawn whole. */
  rolled: boolean;
}

const MOST_ROLLS = 25_000_000;

/** Many attackers, each retrying until a success or the last attempt. */
export function simulateCrowd(
  chance: number,
  attempts: number,
  attackers: number,
  seed: number,
): Crowd {
  const random = seeded(seed);
  const rolled = attackers * Math.min(attempts, 1 / chance) <= MOST_ROLLS;

  function succeeds(): boolean {
    if (!rolled) return Math.log1p(-random()) > attempts * Math.log1p(-chance);
    for (let tried = 0; tried < attempts; tried++) if (random() < chance) return true;
    return false;
  }

  const shares = new Float32Array(attackers);
  for (let index = 0, successes = 0; index < attackers; index++) {
    if (succeeds()) successes++;
    shares[index] = successes / (index + 1);
  }
  return { shares, rolled };
}
