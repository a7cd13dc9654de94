/** All that the reader model may say about an email. No other key is allowed. */
export interface Intent {
  action: 'refund' | 'question' | 'other';
  /** From 4 to 10 digits. Left out if the email names no order. */
  orderId?: string;
  reason: 'damaged' | 'not_received' | 'wrong_item' | 'other';
}
