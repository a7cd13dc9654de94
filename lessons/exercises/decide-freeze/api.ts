/** Facts from your own store. None of them comes from the appeal. */
export interface Account {
  /** Payments that buyers have had their bank reverse. */
  chargebacks: number;
  /** Whether the seller passed the identity check. Null or missing if there is no result. */
  verified?: boolean | null;
  /** Whole days since the freeze began. */
  frozenDays: number;
}

/** Set by the risk team, who change it from time to time. */
export interface Policy {
  maxChargebacks: number;
  minFreezeDays: number;
}

export type Reason = 'chargebacks' | 'identity' | 'freeze-age';

export type Decision = { outcome: 'release' } | { outcome: 'hold'; reason: Reason };
