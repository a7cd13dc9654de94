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

/** A record is known by its time, so no two may share one, even if the computer's clock is set back. */
export const nextMoment = (records: readonly { at: number }[]) =>
  Math.max(Date.now(), (records.at(-1)?.at ?? 0) + 1);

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
