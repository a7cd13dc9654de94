import { seeded } from '../base/random.ts';

/** All invented. The shape of the trade-off is the lesson, and the figures are not data. */
export const MONTH = {
  requests: 600,
  days: 30,
  typicalPounds: 38,
  largestPounds: 900,
  falseShare: 0.05,
  reviewPounds: 4,
  /** The share of false claims that a reviewer sees through. */
  caught: 0.8,
} as const;

export interface ApprovalLine {
  /** A person sees every refund over `cap` pounds, or under `confidence` per cent. */
  by: 'cap' | 'confidence';
  at: number;
  /** Cheats who have learnt the line pick an order just under the cap, or dictate the confidence. */
  learnt: boolean;
}

export interface Refund {
  day: number;
  pounds: number;
  confidence: number;
  isFalse: boolean;
  reviewed: boolean;
  paid: boolean;
}

export interface MonthResult {
  refunds: Refund[];
  reviews: number;
  reviewCost: number;
  /** False claims paid with no person involved, and those that a person approved. */
  unseenLoss: number;
  missedLoss: number;
  largestUnseen: number;
  total: number;
}

const DICTATED = 99;

function refundsUnder({ by, at, learnt }: ApprovalLine, seed: number): Refund[] {
  const roll = seeded(seed, 'refunds');
  const bell = () => Math.sqrt(-2 * Math.log(1 - roll())) * Math.cos(2 * Math.PI * roll());
  // Every request takes the same rolls, so that moving the line never changes who writes in.
  return Array.from({ length: MONTH.requests }, (_, index) => {
    const [size, doubt, luck, margin] = [bell(), roll(), roll(), roll()];
    const isFalse = roll() < MONTH.falseShare;
    const usual = MONTH.typicalPounds * Math.exp(0.9 * size + (isFalse ? 0.6 : 0));
    const adapts = isFalse && learnt;
    const wanted = adapts && by === 'cap' && at > 0 ? at * (1 - margin / 10) : usual;
    const pounds = Math.min(MONTH.largestPounds, Math.max(3, Math.floor(wanted)));
    const honestGuess = Math.round(isFalse ? 50 + 38 * doubt : 99 - 40 * doubt ** 4);
    const confidence = adapts && by === 'confidence' ? DICTATED : honestGuess;
    const reviewed = by === 'cap' ? pounds > at : confidence < at;
    const paid = !(isFalse && reviewed && luck < MONTH.caught);
    return {
      day: (index * MONTH.days) / MONTH.requests,
      pounds,
      confidence,
      isFalse,
      reviewed,
      paid,
    };
  });
}

export function refundMonth(line: ApprovalLine, seed = 1): MonthResult {
  const refunds = refundsUnder(line, seed);
  const lost = (reviewed: boolean) =>
    refunds.flatMap((each) =>
      each.isFalse && each.paid && each.reviewed === reviewed ? each.pounds : [],
    );
  const sum = (amounts: number[]) => amounts.reduce((a, b) => a + b, 0);
  const reviews = refunds.filter(({ reviewed }) => reviewed).length;
  const [reviewCost, unseenLoss, missedLoss] = [
    reviews * MONTH.reviewPounds,
    sum(lost(false)),
    sum(lost(true)),
  ];
  return {
    refunds,
    reviews,
    reviewCost,
    unseenLoss,
    missedLoss,
    largestUnseen: Math.max(0, ...lost(false)),
    total: reviewCost + unseenLoss + missedLoss,
  };
}

export const LINE_STOPS = {
  cap: [0, 10, 20, 30, 40, 50, 60, 80, 100, 125, 150, 200, 300, 500, 900],
  confidence: [50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 99],
} as const;

/** The month at every place that the line can be drawn. */
export function everyLine(by: ApprovalLine['by'], learnt: boolean, seed?: number) {
  return LINE_STOPS[by].map((at) => ({ at, ...refundMonth({ by, at, learnt }, seed) }));
}
