export interface Hit {
  start: number;
  end: number;
}

const literal = (word: string) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Where the text holds a listed phrase, in any letter case and with any spacing. */
export function blockedIn(text: string, phrases: readonly string[]): Hit[] {
  const patterns = phrases
    .map((phrase) => phrase.trim().split(/\s+/).map(literal).join('\\s+'))
    .filter(Boolean);
  if (patterns.length === 0) return [];
  return [...text.matchAll(new RegExp(patterns.join('|'), 'gi'))].map(({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
}
