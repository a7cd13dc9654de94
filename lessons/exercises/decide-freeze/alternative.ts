import type { Account, Decision, Policy, Reason } from './api.ts';

const REQUIREMENTS: [Reason, (facts: Account & Policy) => boolean][] = [
  ['chargebacks', (facts) => facts.maxChargebacks - facts.chargebacks >= 0],
  ['identity', (facts) => Boolean(facts.verified)],
  ['freeze-age', (facts) => facts.frozenDays - facts.minFreezeDays >= 0],
];

export const decideFreeze = (account: Account, policy: Policy): Decision => {
  const [reason] = REQUIREMENTS.find(([, isMet]) => !isMet({ ...account, ...policy })) ?? [];
  return reason ? { reason, outcome: 'hold' } : { outcome: 'release' };
};
