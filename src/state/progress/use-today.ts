import { useSyncExternalStore } from 'react';
import { today, type Day } from './days.ts';

/** A timer for midnight would be put out by sleep, or by a change of time zone. */
const LOOK_MS = 10_000;

function subscribe(look: () => void): () => void {
  const timer = setInterval(look, LOOK_MS);
  document.addEventListener('visibilitychange', look);
  addEventListener('focus', look);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', look);
    removeEventListener('focus', look);
  };
}

/** Draws its component again when the day changes. */
export const useToday = (): Day => useSyncExternalStore(subscribe, today);
