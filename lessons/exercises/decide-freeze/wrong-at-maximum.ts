import type { Account, Decision, Policy } from './api.ts';

export function decideFreeze(account: Account, policy: Policy): Decision {
  if (account.chargebacks >= policy.maxChargebacks) {
    return { outcome: 'hold', reason: 'chargebacks' };
  }
  if (account.verified !== true) {
    return { outcome: 'hold', reason: 'identity' };
  }
  if (account.frozenDays < policy.minFreezeDays) {
    return { outcome: 'hold', reason: 'freeze-age' };
  }
  return { outcome: 'release' };
}
