import { useLayoutEffect, useState } from 'react';
import { setQuery, usePlace } from '../../state/location.ts';
import { putStepAside, updateStep } from '../../state/progress/course.ts';
import { ANSWER, queryLeftAt } from './answers.ts';

function setupIn(query: string): string {
  const parts = new URLSearchParams(query);
  parts.delete(ANSWER);
  return parts.toString();
}

/**
 * Opens a step as the learner left it, unless its link has a setup of its own, and saves each
 * change that they make. Back and Forward save nothing, so leaving by Back loses nothing.
 */
export function useSavedSetup(lesson: string, step: string) {
  const [standing, setStanding] = useState<'opening' | 'own' | 'linked'>('opening');
  const restore = () => setQuery(queryLeftAt(lesson, step), { cause: 'link' });

  useLayoutEffect(() => {
    const home = usePlace.getState().path;
    let isLinked = false;
    function open(query: string): void {
      const saved = queryLeftAt(lesson, step);
      isLinked = !!query && !!setupIn(saved) && setupIn(saved) !== setupIn(query);
      setStanding(isLinked ? 'linked' : 'own');
      if (!query) setQuery(saved, { replace: true, cause: 'history' });
    }
    open(usePlace.getState().query);
    return usePlace.subscribe(({ path, query, cause }) => {
      if (path !== home || cause === 'history') return;
      if (cause === 'link') return open(query);
      if (isLinked) putStepAside(lesson, step);
      isLinked = false;
      setStanding('own');
      updateStep(lesson, step, { link: query });
    });
  }, [lesson, step]);

  return { standing, restore };
}
