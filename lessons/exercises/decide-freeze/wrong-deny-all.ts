import type { Account, Decision, Policy } from './api.ts';

export function decideFreeze(account: Account, policy: Policy): Decision {
  return { outcome: 'hold', reason: 'chargebacks' };
}
