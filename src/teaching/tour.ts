import { byId, idsOf } from '../base/ids.ts';
import { runPath } from '../engine/play/paths.ts';
import type { Scenario, Stop } from '../engine/schema/index.ts';
import { changedSetup, labelledSetup, switched, type Setup } from '../engine/world/setup.ts';

export interface TourScene {
  stop: Stop;
  setup: Setup;
  /** A switch to predict the effect of, and the paths that do harm once it is on. */
  trial?: { control: string; after: Setup; harmful: string[] };
}

/** More lanes than this cannot be read on a projector. */
const MOST_PATHS = 5;

/** A scenario with no tour gets one that switches on its recommended controls, or else all, in turn. */
function stopsOf(scenario: Scenario): Stop[] {
  const { guide, capstone, attacks, controls } = scenario;
  const recommended = scenario.recommended.length > 0 ? scenario.recommended : idsOf(controls);
  if (guide.length > 0 || capstone || attacks.length === 0) return guide;
  return recommended.map((id, index) => {
    const { title, reason } = byId(controls, id);
    const harms = (on: string[]) => (attack: (typeof attacks)[number]) =>
      runPath(scenario, labelledSetup(scenario, on), attack).harms.length > 0;
    const before = recommended.slice(0, index);
    const open = attacks.filter(harms(before));
    const closing = open.filter((attack) => !harms([...before, id])(attack));
    const chosen = [...new Set([...closing.slice(0, 2), ...open, ...attacks])].slice(0, MOST_PATHS);
    return {
      id,
      title,
      text: reason,
      tasks: [],
      paths: idsOf(attacks.filter((attack) => chosen.includes(attack))),
      controls: [...before, id],
      setup: { controls: before },
      tab: 'world',
    };
  });
}

export function scenesOf(scenario: Scenario): TourScene[] {
  return stopsOf(scenario).map((stop) => {
    const setup = changedSetup(scenario, labelledSetup(scenario), stop.setup);
    const control = stop.controls.find((id) => !setup.controls.includes(id));
    if (!control || stop.paths.length === 0) return { stop, setup };
    const after = {
      ...setup,
      controls: switched(scenario.controls, setup.controls, control, true),
    };
    const harmfulIn = (each: Setup) =>
      stop.paths.filter(
        (id) => runPath(scenario, each, byId(scenario.attacks, id)).harms.length > 0,
      );
    // With nothing left to stop, the board would show the answer before the vote.
    if (harmfulIn(setup).length === 0) return { stop, setup };
    return { stop, setup, trial: { control, after, harmful: harmfulIn(after) } };
  });
}
