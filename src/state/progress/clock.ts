import { useStored } from '../stored.ts';
import { KINDS } from './kinds.ts';

/** A clock is two times of day, so that neither a background tab nor a reload can put it out. */
export interface Timing {
  startedAt?: number;
  pausedAt?: number;
}

export const STOPPED: Timing = { startedAt: undefined, pausedAt: undefined };

export function secondsOn({ startedAt, pausedAt }: Timing, now = Date.now()): number {
  return startedAt === undefined
    ? 0
    : Math.max(0, Math.floor(((pausedAt ?? now) - startedAt) / 1000));
}

/** Starts it, or lets it go on from where it was paused. */
export function running({ startedAt, pausedAt }: Timing, now = Date.now()): Timing {
  return {
    startedAt: startedAt === undefined ? now : startedAt + now - (pausedAt ?? now),
    pausedAt: undefined,
  };
}

export function paused({ startedAt, pausedAt }: Timing, now = Date.now()): Timing {
  return { startedAt, pausedAt: startedAt === undefined ? undefined : (pausedAt ?? now) };
}

const STANDARD = { scale: 1 };

/** How much of the standard time the learner has asked for. At 0 the clocks are off. */
export function useAllowance() {
  const {
    value: { scale },
    update,
  } = useStored('clock.all', KINDS.clock, STANDARD);
  return {
    scale,
    setScale: (to: number) => update({ scale: to }),
    allowed: (seconds: number) => (scale === 0 ? Infinity : Math.round(seconds * scale)),
  };
}
