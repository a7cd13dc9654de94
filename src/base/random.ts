/** Numbers in [0, 1) that depend only on the seed and the stream's name. */
export function seeded(seed: number, stream = ''): () => number {
  let state = seed >>> 0;
  for (const letter of stream) state = mix(state + letter.charCodeAt(0));
  state = mix(state);
  // A counter stepped by the golden ratio and scrambled, in the manner of SplitMix.
  return () => mix((state = (state + 0x9e3779b9) >>> 0)) / 2 ** 32;
}

function mix(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** The same items, in an order that depends only on the seed and the stream's name. */
export function shuffled<T>(items: readonly T[], seed: number, stream = ''): T[] {
  const roll = seeded(seed, stream);
  return items
    .map((item) => ({ item, place: roll() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
