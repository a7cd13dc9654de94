import type { Revealed } from './api.ts';

export function reveal(input: string): Revealed {
  return { text: '', flags: ['zero-width', 'bidi', 'tag', 'hidden-html'] };
}
