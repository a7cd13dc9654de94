import { byId, idsOf } from '../../../base/ids.ts';
import type { LoadedStep } from '../../../content/library.ts';
import type { ActivityOf } from '../../../content/schema/activity.ts';
import type { Block } from '../../../content/schema/plans.ts';
import type { Scenario } from '../../../engine/schema/index.ts';
import { rightLabels, type Setup } from '../../../engine/world/setup.ts';
import { joined } from '../../../ui/format.ts';
import type { NotedStep } from './scenario-steps.tsx';

/** A step, and where a learner would find it. A scenario's steps are on its stage. */
export interface Shown {
  step: NotedStep;
  ref?: string;
  /** Its place in the class link. */
  place?: number;
  /** For a slide that follows the step up: where its stage starts, and what it is called. */
  sequel?: { start: Setup; title: string };
}

export type SlideKind =
  | { kind: 'card'; text?: string; share?: string }
  | ({ kind: 'text' | 'read' | 'live' | 'ask' | 'show' | 'why' | 'key' } & Shown)
  | ({ kind: 'item'; sort: ActivityOf<'sort'>; index: number; isRevealed: boolean } & Shown);

export type Slide = SlideKind & {
  title: string;
  block?: Block;
  /** The minute of the plan by which its block should end. */
  due?: number;
};

/** Says which texts the class has already been shown, so that none gets a slide twice. */
type IsNew = (step: LoadedStep) => boolean;

const MOST_FOLLOWED = 2;

/** What a learner would do by hand next, for a room that has only the arrow keys. */
function sequelOf(shown: Shown, scenario?: Scenario): SlideKind[] {
  const { predict, setup, show, activity } = shown.step;
  const last = predict?.after ?? setup;
  if (!scenario || !last || activity || scenario.capstone) return [];
  if (show.board === false) {
    const sequel = { start: { ...last, labels: rightLabels(scenario) }, title: 'The right labels' };
    return Object.keys(last.labels).length === 0 && show.labels !== false
      ? [{ kind: 'read', ...shown, sequel }]
      : [];
  }
  const off = (predict?.show ?? show).controls?.filter((id) => !last.controls.includes(id)) ?? [];
  if (off.length > MOST_FOLLOWED) return [];
  return off.map((_, index): SlideKind => {
    const added = off.slice(0, index + 1);
    const controls = idsOf(scenario.controls).filter((id) =>
      [...last.controls, ...added].includes(id),
    );
    const title = `Now with ${joined(added.map((id) => `“${byId(scenario.controls, id).title}”`))} on`;
    return { kind: 'live', ...shown, sequel: { start: { ...last, controls }, title } };
  });
}

function viewsOf(shown: Shown, isNew: IsNew): SlideKind[] {
  const { activity, predict, setup, show } = shown.step;
  const as = (...kinds: Exclude<SlideKind['kind'], 'card' | 'item'>[]) =>
    kinds.map((kind) => ({ kind, ...shown }));
  if (activity?.kind === 'recap') return as('text');
  if (activity?.kind === 'order' || activity?.kind === 'write') return as('text', 'live', 'key');
  if (activity?.kind === 'sort') {
    const items = activity.items.flatMap((_, index) =>
      [false, true].map((isRevealed): SlideKind => ({
        kind: 'item',
        sort: activity,
        index,
        isRevealed,
        ...shown,
      })),
    );
    return [...as('text'), ...items];
  }
  const isStage = !!setup && !activity;
  if (isStage && show.board === false)
    return as('text', 'read', ...(predict ? (['ask', 'why'] as const) : []));
  const opening = isStage && !show.write && isNew(shown.step) ? as('text', 'read') : as('text');
  if (!predict) return [...opening, ...as('live')];
  return [...opening, ...((setup ?? activity) ? as('ask', 'show', 'why') : as('ask', 'show'))];
}

function novelty(): IsNew {
  const seen = new Set<string>();
  return ({ setup, show: { segments = [], revealed, paths = [] } }) => {
    const keys = segments.map(
      (id) => `${setup?.scenario} ${id} ${String(revealed)} ${paths.join()}`,
    );
    const isNew = keys.some((key) => !seen.has(key));
    for (const key of keys) seen.add(key);
    return isNew;
  };
}

/** Turns the steps of one deck into slides, when given them in order. */
export function slideMaker(): (shown: Shown, scenario?: Scenario) => Slide[] {
  const isNew = novelty();
  return (shown, scenario) =>
    [...viewsOf(shown, isNew), ...sequelOf(shown, scenario)].map((view) => ({
      ...view,
      title: 'step' in view ? (view.sequel ?? view.step).title : '',
    }));
}
