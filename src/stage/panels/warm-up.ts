import { useEffect } from 'react';
import { ask } from '../../jobs/ask.ts';
import { useEngineSettled } from '../../jobs/use-engine-settled.ts';
import { preloadable } from '../../ui/preloadable.tsx';
import { useScene } from '../context.ts';

/** Leaves the first moments to the scene and its charts. */
const QUIET_MS = 700;

export const PanelBody = preloadable(() => import('./PanelBody.tsx'));

let isWarm = false;

/** Fetches the panels and, once in a tab, lets their worker practise a search, so that a first press is quick. */
export function useWarmUp(): void {
  const { scenario, focus } = useScene();
  const canAttack = focus.attacks !== false && !focus.projected;
  const isSettled = useEngineSettled();
  useEffect(() => {
    if (isWarm || !isSettled) return;
    const left = new AbortController();
    const timer = setTimeout(() => {
      // Whichever part is opened first reports a failure to load.
      PanelBody.preload().catch(() => undefined);
      if (!canAttack) return;
      isWarm = true;
      ask('practise', [scenario], { signal: left.signal }).catch(() => undefined);
    }, QUIET_MS);
    return () => {
      clearTimeout(timer);
      left.abort();
    };
  }, [scenario, canAttack, isSettled]);
}
