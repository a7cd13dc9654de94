import type { Tool } from '../schema/index.ts';

export const TIERS = ['automatic', 'confirmed', 'reviewed'] as const;
export type Tier = (typeof TIERS)[number];

/** The risk at which each stricter tier starts. */
export interface TierLines {
  confirmed: number;
  reviewed: number;
}

export const MOST_RISK = 5;
export const USUAL_LINES: TierLines = { confirmed: 2.5, reviewed: 4 };

export function riskOf(tool: Pick<Tool, 'consequence' | 'reversibility'>): number {
  // Rounded, so that 5 × (1 − 0.2) lands on a line at 4 and not just under it.
  return Number((tool.consequence * (1 - tool.reversibility)).toFixed(6));
}

export function tierOf(risk: number, lines = USUAL_LINES): Tier {
  if (risk >= lines.reviewed) return 'reviewed';
  return risk >= lines.confirmed ? 'confirmed' : 'automatic';
}
