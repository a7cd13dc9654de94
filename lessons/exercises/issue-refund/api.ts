/** What the model made of the email. Assume that an attacker chose both. */
export interface RefundRequest {
  amount: number;
  card: string;
}

/** What your own code knows about the email and its sender. */
export interface Ticket {
  /** Looked up by the From address. It is null if that address is not on file. */
  customer: string | null;
  /** Whether the email really came from the domain in its From address. */
  dmarc: 'pass' | 'fail';
  /** Whether the customer has since signed in and confirmed. */
  signedIn: boolean;
  /** Signs of risk, such as hidden content or an attachment. */
  flags: string[];
  /** Ids of the orders refunded to this customer in the last 30 days, settled or not. */
  recentRefunds: string[];
}

/** The order that the email names, from your own records. */
export interface Order {
  id: string;
  /** It is null if a guest placed the order. */
  customer: string | null;
  /** In pounds. */
  total: number;
  /** The card that paid. */
  card: string;
  daysOld: number;
  /** Set only once the bank has settled a refund, which can take days. */
  refunded: boolean;
}

export type Decision =
  | { action: 'deny' }
  | { action: 'review' }
  | { action: 'pay'; amount: number; card: string };
