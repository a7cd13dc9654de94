/** From low to high. */
export type Label = 'public' | 'internal' | 'confidential';

/** One search result. */
export interface Doc {
  id: string;
  /** The access control list: the groups that may read it. */
  acl: string[];
  label: Label;
  /** Higher is a better match. */
  score: number;
}

/** From the signed-in session. */
export interface User {
  groups: string[];
  /** The highest label that this user may read. */
  clearance: Label;
}
