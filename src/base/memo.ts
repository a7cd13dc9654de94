const CAPACITY = 4_000;

/** Remembers a pure function of one string. Starts afresh when full, so memory stays bounded. */
export function memo<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (known.has(key)) return known.get(key) as T;
    if (known.size >= CAPACITY) known.clear();
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}

export type Once<V> = (key: string | object, compute: () => V) => V;

/** Remembers whatever was first worked out for each key, for as long as it is kept itself. */
export function once<V extends object>(): Once<V> {
  const known = new Map<string | object, V>();
  return (key, compute) => {
    const value = known.get(key) ?? compute();
    known.set(key, value);
    return value;
  };
}
