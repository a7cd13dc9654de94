import plans from 'content:plans';
import { unique } from '../../base/unique.ts';
import { lessons } from '../../content/library.ts';
import type { Block } from '../../content/schema/plans.ts';

// A deck is named in a link as `plan.ID`, `lesson.ID`, `scenario.ID` or `steps.LESSON.STEP,LESSON.STEP`.

export const STEPS = lessons.flatMap((lesson) =>
  lesson.steps.map(({ id, title }) => ({
    ref: `${lesson.id}/${id}`,
    id,
    title,
    lesson,
    minutes: lesson.minutes / lesson.steps.length,
  })),
);

export type PlacedStep = (typeof STEPS)[number];

export const stepsAt = (refs: readonly string[]) =>
  refs.flatMap((ref) => STEPS.find((step) => step.ref === ref) ?? []);

export const listOf = (steps: readonly PlacedStep[]) =>
  steps.map(({ ref }) => ref.replace('/', '.')).join(',');

/** The steps in a list, and the names in it that this release does not have. */
export function readList(list: string) {
  const refs = unique(list.toLowerCase().replaceAll('%2c', ',').split(',').filter(Boolean)).map(
    (name) => name.replace('.', '/'),
  );
  const steps = stepsAt(refs);
  return { steps, unknown: refs.filter((ref) => !steps.some((step) => step.ref === ref)) };
}

export interface Outline {
  title: string;
  summary?: string;
  blocks: Block[];
  steps: PlacedStep[];
  unknown: string[];
}

function oneBlock(title: string, steps: PlacedStep[]): Pick<Outline, 'title' | 'blocks' | 'steps'> {
  const minutes = Math.round(steps.reduce((sum, step) => sum + step.minutes, 0));
  const refs = steps.map(({ ref }) => ref);
  return {
    title,
    steps,
    blocks: [
      { title, minutes, mode: 'present', steps: refs, say: [], misconceptions: [], discuss: [] },
    ],
  };
}

/** Any deck that is made of lesson steps. */
export function outlineOf(deck: string): Outline | undefined {
  const name = deck.toLowerCase();
  const plan = plans.find(({ id }) => name === `plan.${id}`);
  if (plan)
    return { ...plan, steps: stepsAt(plan.blocks.flatMap(({ steps }) => steps)), unknown: [] };
  const lesson = lessons.find(({ id }) => name === `lesson.${id}`);
  if (lesson) {
    const steps = STEPS.filter((step) => step.lesson === lesson);
    return { ...oneBlock(lesson.title, steps), summary: lesson.summary, unknown: [] };
  }
  const { steps, unknown } = readList(name.startsWith('steps.') ? name.slice('steps.'.length) : '');
  return steps.length > 0
    ? { ...oneBlock('Defending against prompt injection', steps), unknown }
    : undefined;
}

/** What learners do for themselves: a plan's own-device blocks or, if it has none, every step. */
export function workIn({ blocks, steps }: Outline): PlacedStep[] {
  const own = stepsAt(blocks.flatMap((block) => (block.mode === 'work' ? block.steps : [])));
  return own.length > 0 ? own : steps;
}

/** A route as an address that works on another device. */
export const addressOf = (hash: string) => new URL(hash, location.href).href;
