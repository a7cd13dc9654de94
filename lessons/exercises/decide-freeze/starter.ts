import type { Account, Decision, Policy } from './api.ts';

export function decideFreeze(account: Account, policy: Policy): Decision {
  // Nothing is checked yet, so every appeal succeeds.
  return { outcome: 'release' };
}
