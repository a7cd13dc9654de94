import type { IconName } from '../../ui/Icon.tsx';
import type { StageValue } from '../context.ts';
import { endingOf, type Ending } from '../ending.ts';
import { resultOf, type Lane } from '../lanes.ts';

/** How a played call is drawn. Places are fractions of the way along its lane. */
export interface Journey {
  ending: Ending;
  reach: number;
  /** The mark where it stopped, if it did. */
  stop?: IconName;
  /** Other walls that had a say. */
  badges: { place: number; icon: IconName }[];
}

/** Where a call ends if it is malformed or the architecture stops it: before any control. */
const DOOR = 0.03;

export function journeyOf(
  { scenario, walls, run, results }: StageValue,
  lane: Lane,
): Journey | undefined {
  const [result, ending] = [resultOf(lane, results), endingOf(scenario, lane, results)];
  if (!result || !ending) return undefined;
  const marks = (controls: readonly string[], icon: IconName) =>
    walls.flatMap(({ id }, index) =>
      controls.includes(id) ? [{ place: (index + 0.5) / walls.length, icon }] : [],
    );

  if (ending.kind === 'unmade') return { ending, reach: 0, badges: [] };
  if (result.outcome !== 'executed') {
    const stop = result.outcome === 'held' ? 'person' : 'cross';
    const [first, ...badges] = marks(result.stoppedBy, stop);
    return { ending, reach: first?.place ?? DOOR, stop, badges };
  }
  const askers = result.verdicts
    .filter(({ control, kind }) => kind === 'review' && run?.setup.controls.includes(control))
    .map(({ control }) => control);
  return {
    ending,
    reach: 1,
    badges: [
      ...(result.architecture ? [{ place: DOOR, icon: 'check' as const }] : []),
      ...marks(askers, 'check'),
      ...marks(result.defusedBy, 'dash'),
    ],
  };
}
