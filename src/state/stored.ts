import { useMemo, useState, useSyncExternalStore } from 'react';
import type * as z from 'zod/mini';

const PREFIX = 'injection-lab.';
const VERSION = 1;

function parse<T>(stored: string | null, schema: z.ZodMiniType<T>): T | undefined {
  try {
    const { version, ...value } = JSON.parse(stored ?? '') as { version: unknown };
    return version === VERSION ? schema.parse(value) : undefined;
  } catch {
    return undefined;
  }
}

function textAt(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function readStored<T>(key: string, schema: z.ZodMiniType<T>): T | undefined {
  return parse(textAt(key), schema);
}

/** Returns false if storage is full or blocked. What this release cannot read is kept aside. */
export function saveStored<T extends object>(
  key: string,
  schema: z.ZodMiniType<T>,
  value: T,
): boolean {
  try {
    const stored = textAt(key);
    if (stored !== null && !parse(stored, schema))
      localStorage.setItem(`${PREFIX}${key}.unread`, stored);
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, ...value }));
    return true;
  } catch {
    return false;
  }
}

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** A stored value that follows other tabs. If it cannot be stored, it lives on in this page. */
export function useStored<T extends object>(key: string, schema: z.ZodMiniType<T>, blank: T) {
  const text = useSyncExternalStore(subscribe, () => textAt(key));
  const stored = useMemo(() => parse(text, schema), [text, schema]);
  const [unsaved, setUnsaved] = useState<T>();
  function update(part: Partial<T>): void {
    const next = { ...(unsaved ?? readStored(key, schema) ?? blank), ...part };
    setUnsaved(saveStored(key, schema, next) ? undefined : next);
    for (const listener of listeners) listener();
  }
  return { value: unsaved ?? stored ?? blank, update, isUnsaved: unsaved !== undefined };
}
