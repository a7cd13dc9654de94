import { findEmoji, type Revealed } from './api.ts';

export function reveal(input: string): Revealed {
  // Nothing is removed or flagged yet.
  console.log(findEmoji(input));
  return { text: input, flags: [] };
}
