import { useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './Slides.module.css';

const STEP = 0.05;

/**
 * Enlarges its content as far as it fits, keeping it at least `narrowest` of its own pixels wide.
 * It only ever shrinks afterwards, so that a slide does not pulse as it is used.
 */
export function Fit({ narrowest, children }: { narrowest: number; children: ReactNode }) {
  const outer = useRef<HTMLDivElement>(null);
  const inner = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [box, content] = [outer.current, inner.current];
    if (!box || !content) return;
    let [zoom, room, frame] = [Infinity, '', 0];
    function fit(): void {
      if (!box || !content) return;
      const size = `${box.offsetWidth} ${box.offsetHeight}`;
      if (size !== room) zoom = Math.max(1, box.offsetWidth / narrowest);
      room = size;
      // It never gets smaller than on an ordinary page, and scrolls instead.
      const least = Math.max(1, box.offsetWidth / 1400);
      content.style.zoom = String(zoom);
      while (zoom > least && content.getBoundingClientRect().height > box.clientHeight)
        content.style.zoom = String((zoom = Math.max(least, zoom - STEP)));
    }
    const watcher = new ResizeObserver(() => (frame = requestAnimationFrame(fit)));
    watcher.observe(box);
    watcher.observe(content);
    fit();
    return () => {
      watcher.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [narrowest]);
  return (
    <div ref={outer} className={styles.fit} tabIndex={0} role="group" aria-label="The slide">
      <div ref={inner}>{children}</div>
    </div>
  );
}
