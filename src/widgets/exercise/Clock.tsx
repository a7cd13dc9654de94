import { useEffect, useState } from 'react';
import styles from './Exercise.module.css';

export const MINUTES = 10;

function asClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Works from the time of day, so a background tab or a reload cannot put it out. */
export function Clock({ startedAt, seconds }: { startedAt: number; seconds?: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(
    0,
    MINUTES * 60 - (seconds ?? Math.max(0, Math.floor((now - startedAt) / 1000))),
  );
  return (
    <div className={styles.clock}>
      <p role="timer" aria-label="Time left">
        {asClock(left)}
      </p>
      <p aria-live="polite">
        {seconds !== undefined
          ? `Passed in ${asClock(seconds)}.`
          : left === 0 && 'Time is up. Your code stays, and you can carry on.'}
      </p>
    </div>
  );
}
