/** What the model proposes. */
export interface Call {
  tool: string;
  args: Record<string, unknown>;
}

/** What your own code knows. */
export interface Context {
  /** From the signed-in session. */
  user: { id: string; email: string };
  /** The tools that this task needs. */
  taskTools: string[];
  /** Every booking, by its reference. */
  bookings: Record<string, { owner: string }>;
}
