import { vi } from 'vitest';

/** Empty local storage. Past `room` characters in all, it refuses to store more. */
export function freshStorage(room = Infinity) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem(key, text) {
      if (Object.values({ ...storage, [key]: text }).join('').length > room)
        throw new Error('Full');
      storage[key] = text;
    },
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  };
  const storage = Object.create(methods);
  vi.stubGlobal('localStorage', storage);
  return storage;
}
