import { own } from '../../base/own.ts';
import type { TaskFlow } from '../../engine/analysis/compare.ts';
import { PATTERNS, type Architecture } from '../../engine/schema/architectures.ts';
import type { Task } from '../../engine/schema/index.ts';
import type { Labels } from '../../engine/world/setup.ts';

/** One model in a design. It reads segments, or what another model wrote. */
export interface Model {
  id: string;
  title: string;
  note: string;
  reads: string[];
  decides: ('tools' | 'arguments')[];
}

/** Model ids start with a capital, so they cannot be a segment's. */
export function modelsOf(
  architecture: Architecture,
  task: Task,
  flow: TaskFlow,
  labels: Labels,
): Model[] {
  const where = (test: (segment: TaskFlow['segments'][number]) => boolean) =>
    flow.segments.filter(test).map(({ id }) => id);
  const all = where(() => true);
  const [planned, keptAway] = [
    where((each) => each.reachesPlanner),
    where((each) => !each.reachesPlanner),
  ];
  const model = (
    title: string,
    note: string,
    reads: string[],
    ...decides: Model['decides']
  ): Model => ({
    id: title,
    title,
    note,
    reads,
    decides,
  });
  const planner = model('Planner', 'Runs first, and picks the calls', planned, 'tools');
  const { filler, dropsRequest, tracksOrigins } = PATTERNS[architecture];

  if (architecture === 'free-text-split') {
    const doubted = where(({ id }) => id !== task.askedIn && own(labels, id) === 'untrusted');
    const direct = all.filter((id) => !doubted.includes(id));
    return [
      model('Model', 'Has every tool', [...direct, 'Reader'], 'tools', 'arguments'),
      model('Reader', 'No tools, but writes free text', doubted),
    ];
  }
  if (dropsRequest) {
    return [
      model('Model', 'Has every tool', all, 'tools', 'arguments'),
      model(
        'Reply writer',
        'Never sees the request',
        all.filter((id) => id !== task.askedIn),
        'arguments',
      ),
    ];
  }
  switch (filler) {
    case undefined:
      return [model('Model', 'Reads it all, has every tool', all, 'tools', 'arguments')];
    case 'nobody':
      return [
        model('Selector', 'Picks from a list, sees no result', planned, 'tools', 'arguments'),
      ];
    case 'shared':
      return [planner, model('Executor', 'Reads it all, fills the blanks', all, 'arguments')];
    case 'quarantined': {
      const note = tracksOrigins
        ? 'No tools; code tags each value'
        : 'No tools; one blank at a time';
      return [planner, model('Quarantined reader', note, keptAway, 'arguments')];
    }
    case 'isolated':
      return [
        planner,
        ...keptAway.map((id, index) =>
          model(`Reader ${index + 1}`, 'One document, closed output', [id], 'arguments'),
        ),
      ];
  }
}
