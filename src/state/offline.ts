import { create } from 'zustand';

export interface Offline {
  /** `unavailable` over plain HTTP, and wherever else the browser will not keep a copy. */
  copy: 'saving' | 'ready' | 'unavailable';
  /** A newer release, saved and waiting for the user's word. */
  update?: ServiceWorker;
}

export const useOffline = create<Offline>(() => ({ copy: 'saving' }));

/** Every open tab holds this, so that one can tell whether it is alone. */
const TAB_LOCK = `injection-lab ${location.pathname}`;

const canKeep = () => import.meta.env.PROD && 'serviceWorker' in navigator;

export function countThisTab(): void {
  if (!canKeep()) return useOffline.setState({ copy: 'unavailable' });
  navigator.locks
    .request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => undefined))
    .catch(() => undefined);
}

export async function keepCopy(): Promise<void> {
  if (!canKeep()) return;
  // After a reload partway through saving, only this tells Firefox's page that the copy is whole.
  void navigator.serviceWorker.ready.then(() => useOffline.setState({ copy: 'ready' }));
  try {
    const kept = await navigator.serviceWorker.register('./sw.js');
    const look = () => {
      const { active, waiting, installing } = kept;
      useOffline.setState({
        copy: active ? 'ready' : (installing ?? waiting) ? 'saving' : 'unavailable',
        update: (active && waiting) ?? undefined,
      });
      installing?.addEventListener('statechange', look);
    };
    kept.addEventListener('updatefound', look);
    look();
  } catch {
    useOffline.setState({ copy: navigator.serviceWorker.controller ? 'ready' : 'unavailable' });
  }
}

/** An update drops the old release's files, which another tab may still need. Resolves to false if one is open. */
export async function takeUpdate(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TAB_LOCK).length > 1) return false;
  const { update } = useOffline.getState();
  update?.addEventListener('statechange', () => update.state === 'activated' && location.reload());
  update?.postMessage({ type: 'SKIP_WAITING' });
  return true;
}
