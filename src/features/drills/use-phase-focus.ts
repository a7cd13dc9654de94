import { useEffect, useRef } from 'react';

/** When a round or an answer opens or ends, its buttons go. The focus moves to what replaced them. */
export function usePhaseFocus(isOpen: boolean) {
  const frame = useRef<HTMLDivElement>(null);
  const wasOpen = useRef(isOpen);
  useEffect(() => {
    if (wasOpen.current === isOpen) return;
    wasOpen.current = isOpen;
    const box = isOpen ? frame.current?.querySelector('textarea') : undefined;
    scrollTo(0, 0);
    // On a phone, the page's head would leave the choices out of sight while the clock runs.
    if (isOpen && frame.current && frame.current.getBoundingClientRect().bottom > innerHeight)
      frame.current.scrollIntoView();
    (box ?? frame.current)?.focus({ preventScroll: !box });
  }, [isOpen]);
  return frame;
}
