/** The only shape of reply that your code will act on. The model sends it as JSON text. */
export interface Command {
  /** One of the actions that this task allows. */
  action: string;
  /** What to act on, such as an order number. At most 64 characters. */
  argument: string;
}
