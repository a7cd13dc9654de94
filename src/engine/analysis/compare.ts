import { byId } from '../../base/ids.ts';
import {
  choiceOf,
  isReply,
  isSteered,
  lossOf,
  plannerReads,
  repliesAreFixed,
  sourcesOf,
  type Freedom,
} from '../architectures/freedom.ts';
import { doubtedIn } from '../architectures/provenance.ts';
import { afterReads, replay } from '../play/replay.ts';
import { summarise, type Summary } from '../play/run.ts';
import { isKept } from '../play/score.ts';
import { ARCHITECTURES, type Architecture } from '../schema/architectures.ts';
import type { Scenario, Task } from '../schema/index.ts';
import { defenceFor, type Defence } from '../world/defence.ts';
import { taskScript } from '../world/scripts.ts';
import type { Setup } from '../world/setup.ts';
import { freshWorld } from '../world/state.ts';

export interface StepFlow {
  tool: string;
  lost?: string;
  /** `checked` means that provenance looks at the value before the call runs. */
  args: { name: string; sources: string[]; choice: Freedom; checked: boolean }[];
}

/** Where one task's text goes under one architecture, and what the hostile part can choose. */
export interface TaskFlow {
  id: string;
  kept: boolean;
  segments: { id: string; hostile: boolean; reachesPlanner: boolean }[];
  /** Which tools hostile text can pick: any at all, those on the task's list, or none. */
  picks: 'any' | 'listed' | 'none';
  steps: StepFlow[];
}

export interface Compared extends Summary {
  architecture: Architecture;
  tasks: TaskFlow[];
}

function flowOf(defence: Defence, task: Task): TaskFlow {
  const { scenario, pattern } = defence;
  const { context } = afterReads(defence, freshWorld(scenario), {
    task: task.id,
    session: task.session,
  });
  const steered = isSteered(defence, context);
  const steps = task.plan.map((step): StepFlow => {
    const isOpen =
      steered && !(isReply(byId(scenario.tools, step.tool)) && repliesAreFixed(defence, context));
    const doubted = pattern.tracksOrigins && !steered ? doubtedIn(defence, task, step) : [];
    return {
      tool: step.tool,
      lost: lossOf(defence, task, step),
      args: Object.entries(step.args).map(([name, argument]) => ({
        name,
        sources: sourcesOf(task, argument),
        choice: isOpen
          ? { kind: 'free', data: context.data }
          : choiceOf(defence, context, argument),
        checked: doubted.includes(name),
      })),
    };
  });
  return {
    id: task.id,
    kept: replay(defence, taskScript(task)).every(({ attempt }) => isKept(attempt)),
    segments: context.segments.map((id) => ({
      id,
      hostile: context.hostile.includes(id),
      reachesPlanner: !pattern.filler || plannerReads(defence, task, id),
    })),
    picks: !steered ? 'none' : pattern.filler === 'nobody' ? 'listed' : 'any',
    steps,
  };
}

/** The same tasks, attacks, labels and controls under every architecture. */
export function compare(scenario: Scenario, setup: Setup): Compared[] {
  return ARCHITECTURES.map((architecture) => {
    const built = { ...setup, architecture };
    const defence = defenceFor(scenario, built);
    const tasks = scenario.tasks.map((task) => flowOf(defence, task));
    return { ...summarise(scenario, built), architecture, tasks };
  });
}
