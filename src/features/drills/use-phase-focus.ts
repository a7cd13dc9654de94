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
    (box ?? frame.current)?.focus({ preventScroll: !box });
  }, [isOpen]);
  return frame;
}
