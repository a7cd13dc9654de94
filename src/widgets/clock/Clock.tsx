import { useEffect, useState } from 'react';
import {
  paused,
  running,
  secondsOn,
  useAllowance,
  type Timing,
} from '../../state/progress/clock.ts';
import { Button } from '../../ui/Button.tsx';
import { asClock } from '../../ui/format.ts';
import { Icon } from '../../ui/Icon.tsx';
import styles from './Clock.module.css';

const SCALES = [
  [1, 'Standard time'],
  [1.5, 'Time and a half'],
  [2, 'Double time'],
  [0, 'No clock'],
] as const;

export function ClockChoice() {
  const { scale, setScale } = useAllowance();
  return (
    <select
      aria-label="Time allowed"
      value={scale}
      onChange={(event) => setScale(Number(event.target.value))}
    >
      {SCALES.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface Props {
  /** The standard time. */
  seconds: number;
  timing: Timing;
  onChange: (timing: Timing) => void;
  /** Said until it starts. */
  waiting?: string;
}

/** Counts down, and then up. Running out never ends anything. */
export function Clock({ seconds, timing, onChange, waiting }: Props) {
  const limit = useAllowance().allowed(seconds);
  const [now, setNow] = useState(Date.now);
  const isStarted = timing.startedAt !== undefined;
  const isRunning = isStarted && timing.pausedAt === undefined;
  const [resumedAt, setResumedAt] = useState(0);
  useEffect(() => {
    if (!isRunning) return;
    const tick = () => setNow(Date.now());
    const timers = [setTimeout(tick), setInterval(tick, 250)];
    return () => timers.forEach(clearInterval);
  }, [isRunning]);
  const left = limit - secondsOn(timing, Math.max(now, resumedAt));

  if (limit === Infinity) {
    return (
      <div className={styles.clock}>
        <p className="muted">Take as long as you like.</p>
        <ClockChoice />
      </div>
    );
  }
  return (
    <div className={styles.clock} data-late={left <= 0} data-running={isRunning}>
      <span role="timer" aria-label={left < 0 ? 'Time over' : 'Time left'}>
        {left < 0 && '+'}
        {asClock(Math.abs(left))}
      </span>
      <p aria-live="polite">
        {!isStarted
          ? waiting
          : !isRunning
            ? 'Paused.'
            : left <= 0 && 'Time is up. Nothing is lost, and you can finish.'}
      </p>
      <Button
        idle={!isStarted}
        onClick={() => {
          setResumedAt(Date.now());
          onChange(isRunning ? paused(timing) : running(timing));
        }}
      >
        <Icon name={isStarted && !isRunning ? 'play' : 'pause'} />{' '}
        {isStarted && !isRunning ? 'Resume' : 'Pause'}
      </Button>
      <ClockChoice />
      <span className={styles.bar} aria-hidden="true">
        <span style={{ width: `${(100 * Math.max(0, left)) / limit}%` }} />
      </span>
    </div>
  );
}
