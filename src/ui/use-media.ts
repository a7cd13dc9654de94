import { useSyncExternalStore } from 'react';
import { memo } from '../base/memo.ts';

const watch = memo((query) => {
  const media = matchMedia(query);
  const subscribe = (notify: () => void) => {
    media.addEventListener('change', notify);
    return () => media.removeEventListener('change', notify);
  };
  return [subscribe, () => media.matches] as const;
});

export function useMedia(query: string): boolean {
  return useSyncExternalStore(...watch(query));
}
