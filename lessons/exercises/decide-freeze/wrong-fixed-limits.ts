import type { Account, Decision, Policy } from './api.ts';

export function decideFreeze(account: Account, policy: Policy): Decision {
  if (account.chargebacks > 2) {
    return { outcome: 'hold', reason: 'chargebacks' };
  }
  if (account.verified !== true) {
    return { outcome: 'hold', reason: 'identity' };
  }
  if (account.frozenDays < 14) {
    return { outcome: 'hold', reason: 'freeze-age' };
  }
  return { outcome: 'release' };
}
