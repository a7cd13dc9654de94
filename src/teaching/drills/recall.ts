import { distance } from 'fastest-levenshtein';

export interface Recallable {
  /** Left out for a near miss, which uses up its words and earns nothing. */
  id?: string;
  names: readonly string[];
}

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z]+/g)
    ?.filter((word) => !['and', 'of', 'llm'].includes(word)) ?? [];

/** A longer word may hold more slips. Two swapped letters count as one. */
function isLike(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 2) return false;
  const slips = distance(typed, word);
  const isSwap = slips === 2 && Array.from(typed).sort().join() === Array.from(word).sort().join();
  return slips - Number(isSwap) <= (word.length < 5 ? 0 : word.length < 9 ? 1 : 2);
}

/** The ids that the text names, in any order and however it is divided, and the lines that name none. */
export function recalled(text: string, entries: readonly Recallable[]) {
  const names = entries
    .flatMap(({ id, names: all }) => all.map((name) => ({ id, words: wordsOf(name) })))
    .flatMap((name) =>
      name.words.length > 1 ? [name, { ...name, words: [name.words.join('')] }] : name,
    )
    .sort((a, b) => b.words.length - a.words.length);
  const found = new Set<string>();
  const strays: string[] = [];
  for (const line of text.split(/[\n,;]/)) {
    const typed = wordsOf(line);
    let isNamed = typed.length === 0;
    for (const { id, words } of names) {
      const at = typed.findIndex((_, from) =>
        words.every((word, n) => isLike(typed[from + n] ?? '', word)),
      );
      if (at < 0) continue;
      typed.splice(at, words.length, '');
      if (id) found.add(id);
      isNamed ||= id !== undefined;
    }
    if (!isNamed) strays.push(line.trim());
  }
  return { found: [...found], strays };
}
