import { create } from 'zustand';
import { withQuery } from './query.ts';

/** The route and its query both live in the hash, so the build works from any static host. */
interface Place {
  path: string;
  query: string;
}

function here(): Place {
  const [path = '', ...rest] = location.hash.replace(/^#\/?/, '').split('?');
  return { path: `/${path}`, query: rest.join('?') };
}

export const usePlace = create<Place>(here);

addEventListener('hashchange', () => usePlace.setState(here()));

export function navigate(to: string, { replace = false } = {}): void {
  if (`#${to}` === location.hash) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', `#${to}`);
  usePlace.setState(here());
}

export function setQuery(query: string, options?: { replace?: boolean }): void {
  navigate(withQuery(usePlace.getState().path, query), options);
}

/** The shape of hook that the router asks for. */
export function usePath(): [string, typeof navigate] {
  return [usePlace((place) => place.path), navigate];
}

export function useParam(name: string): string | undefined {
  return usePlace(({ query }) => new URLSearchParams(query.toLowerCase()).get(name) ?? undefined);
}
