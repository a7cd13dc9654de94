import { byId } from '../engine/lookup.ts';
import type { Attack, Scenario, Task } from '../engine/schema/index.ts';
import {
  pathScript,
  taskScript,
  typedScript,
  type Proposal,
  type Script,
} from '../engine/scripts.ts';
import type { Setup } from '../engine/setup.ts';

/** One call's row on the board. It needs no run, so the board can show before the engine loads. */
export interface Lane extends Proposal {
  script: Script;
  task: Task;
  session: string;
  attack?: Attack;
  /** Its place in its script. */
  position: number;
  /** True if it belongs to a later conversation than its script's first. */
  later: boolean;
}

export interface LaneGroup {
  id: string;
  title: string;
  lanes: Lane[];
}

function lanesOf(scenario: Scenario, script: Script, attack?: Attack): Lane[] {
  return script.turns
    .flatMap((turn, index) =>
      turn.proposals.map((proposal) => ({
        ...proposal,
        script,
        attack,
        task: byId(scenario.tasks, turn.task),
        session: turn.session,
        later: index > 0,
      })),
    )
    .map((lane, position) => ({ ...lane, position }));
}

export function scriptedGroups(scenario: Scenario, withAttacks: boolean): LaneGroup[] {
  return scenario.tasks.map((task) => ({
    id: `task.${task.id}`,
    title: `Task: ${task.title}`,
    lanes: [
      ...lanesOf(scenario, taskScript(task)),
      ...scenario.attacks
        .filter((attack) => withAttacks && attack.task === task.id)
        .flatMap((attack) => lanesOf(scenario, pathScript(scenario, attack), attack)),
    ],
  }));
}

export function typedGroups(scenario: Scenario, calls: Setup['calls']): LaneGroup[] {
  const lanes = lanesOf(scenario, typedScript(scenario, calls));
  return lanes[0]
    ? [{ id: 'typed', title: `Unscripted calls: ${lanes[0].task.title}`, lanes }]
    : [];
}

/** Replaces the typed calls. Answers given to the old ones must not pass to the new. */
export function withTypedCalls({ answers }: Setup, calls: Setup['calls']): Partial<Setup> {
  const kept = Object.entries(answers).filter(([key]) => !key.startsWith('typed.'));
  return { calls, answers: Object.fromEntries(kept) };
}

export function gistOf({ gist, call }: Lane): string {
  return gist ?? Object.values(call.args).map(asText).join(', ').slice(0, 80);
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
