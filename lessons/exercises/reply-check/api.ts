/** What your code decided, written as a reply would write it. No word comes from the email. */
export interface Decision {
  /** Such as '4411'. */
  orderId: string;
  status: 'approved' | 'declined' | 'pending' | 'refunded';
  /** Such as '£30' or '£1,249.50'. It is null if no amount was decided. */
  amount: string | null;
  /** Such as '12 May'. It is null if no date was decided. */
  date: string | null;
}
