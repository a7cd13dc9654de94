import { create } from 'zustand';
import { withQuery } from '../content/routes.ts';

/** The route and its query both live in the hash, so the build works from any static host. */
interface Place {
  path: string;
  query: string;
  /** How the page got here: by a link, by Back, Forward or a reload, or by the user's own change. */
  cause: 'link' | 'history' | 'edit';
}

function placeOf(cause: Place['cause']): Place {
  const [path = '', ...rest] = location.hash.replace(/^#\/?/, '').split('?');
  return { path: `/${path}`, query: rest.join('?'), cause };
}

/** Marks an entry of the browser's history, so that a return to it is told from a new link. */
const VISITED = 'visited';

function arrive(): Place {
  const cause = history.state === VISITED ? 'history' : 'link';
  history.replaceState(VISITED, '');
  return placeOf(cause);
}

export const usePlace = create<Place>(arrive);

addEventListener('hashchange', () => usePlace.setState(arrive()));

interface Way {
  replace?: boolean;
  cause?: Place['cause'];
}

/** Takes a link from `href`, or the bare path that the router gives. */
export function navigate(to: string, { replace = false, cause = 'link' }: Way = {}): void {
  const hash = to.replace(/^#?/, '#');
  if (hash === location.hash) return;
  history[replace ? 'replaceState' : 'pushState'](VISITED, '', hash);
  usePlace.setState(placeOf(cause));
}

export function setQuery(query: string, way?: Way): void {
  navigate(withQuery(usePlace.getState().path, query), { cause: 'edit', ...way });
}

/** The shape of hook that the router asks for. */
export function usePath(): [string, typeof navigate] {
  return [usePlace((place) => place.path), navigate];
}

export function useParam(name: string): string | undefined {
  return usePlace(({ query }) => new URLSearchParams(query.toLowerCase()).get(name) ?? undefined);
}
