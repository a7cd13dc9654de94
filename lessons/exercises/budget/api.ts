/** One request to the model. */
export interface Usage {
  /** From the signed-in session. */
  user: string;
  /** What it cost or, if it has not run yet, the most that it can cost. */
  cents: number;
}

/** What each user may have in one period. */
export interface Limits {
  maxRequests: number;
  maxCents: number;
}
