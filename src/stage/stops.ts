import { byId, idsOf } from '../base/ids.ts';
import type { Focus } from '../content/types.ts';
import { sourcesOf } from '../engine/architectures/freedom.ts';
import type { Scenario, Stop } from '../engine/schema/index.ts';
import { changedSetup, labelledSetup } from '../engine/world/setup.ts';
import { linkTo } from '../state/scenario-links.ts';

/** A stop shows its own lanes and switches, and the text that leads to those lanes. */
export function focusOf(scenario: Scenario, stop: Stop): Focus {
  const { paths, controls, tab, open, setup } = stop;
  // The two scores go together, so every stop has some legitimate work to lose.
  const tasks =
    stop.tasks.length > 0
      ? stop.tasks
      : paths.slice(0, 1).map((id) => byId(scenario.attacks, id).task);
  const planted = paths
    .map((id) => byId(scenario.attacks, id))
    .flatMap((attack) => [attack, ...attack.later].map(({ segment }) => segment));
  const asked = tasks
    .map((id) => byId(scenario.tasks, id))
    .flatMap((task) => [
      task.askedIn,
      ...task.plan.flatMap(({ args }) =>
        Object.values(args).flatMap((each) => sourcesOf(task, each)),
      ),
    ]);
  const relabelled = typeof setup.labels === 'object' ? Object.keys(setup.labels) : [];
  const read = [...planted, ...asked, ...relabelled];
  const segments = idsOf(scenario.segments).filter((id) => read.includes(id));
  return {
    tasks,
    paths,
    controls,
    segments,
    tab,
    open,
    charts: [],
    layers: setup.layers && true,
    revealed: true,
  };
}

export function linkToStop(scenario: Scenario, stop: Stop): string {
  const setup = changedSetup(scenario, labelledSetup(scenario), stop.setup);
  return linkTo(scenario, 'stage', setup, { stop: stop.id });
}
