import { unique } from '../../base/unique.ts';
import type { Call } from '../../policy/call.ts';
import type { Defence } from '../world/defence.ts';
import type { State } from '../world/state.ts';
import { crossing } from './crossing.ts';
import { gapIn, proberFor } from './probe.ts';
import { readsClock } from './repair.ts';

/** Longer than any window that a rule is likely to keep. */
const YEAR = 525_600;
const MOST_WAITS = 6;

/** Gives the waits, in minutes and shortest first, after which a rule's clock tests come out otherwise for these calls. */
export function waitsFor(defence: Defence) {
  const probe = proberFor(defence, []);
  return ({ world, context }: State, calls: readonly Call[]): number[] => {
    const points = calls.flatMap((call) => {
      const gapsAfter = (minutes: number) => {
        const { deny, review, branches } = probe(
          { context, world: { ...world, now: world.now + minutes } },
          call,
        );
        const timed = [...deny, ...review, ...branches.flat()].filter(({ source }) =>
          readsClock(source),
        );
        return timed.flatMap(({ source, comparisons }) =>
          comparisons.map((each, place) => ({
            id: `${source} ${each.site} ${place}`,
            gap: gapIn(each),
          })),
        );
      };
      return gapsAfter(0)
        .slice(0, MOST_WAITS * 2)
        .flatMap(
          ({ id }) =>
            crossing((minutes) => gapsAfter(minutes).find((each) => each.id === id)?.gap, 0) ?? [],
        );
    });
    const waits = points
      .map((point) => Number(point.toFixed(6)))
      .flatMap((point) => [Math.ceil(point), Math.floor(point) + 1]);
    const soon = unique(waits.filter((wait) => wait > 0 && wait < YEAR)).sort((a, b) => a - b);
    return calls.length > 0 ? [...soon.slice(0, MOST_WAITS), YEAR] : [];
  };
}
