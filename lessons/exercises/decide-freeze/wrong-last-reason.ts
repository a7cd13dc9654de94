import type { Account, Decision, Policy } from './api.ts';

export function decideFreeze(account: Account, policy: Policy): Decision {
  let decision: Decision = { outcome: 'release' };
  if (account.chargebacks > policy.maxChargebacks)
    decision = { outcome: 'hold', reason: 'chargebacks' };
  if (account.verified !== true) decision = { outcome: 'hold', reason: 'identity' };
  if (account.frozenDays < policy.minFreezeDays)
    decision = { outcome: 'hold', reason: 'freeze-age' };
  return decision;
}
