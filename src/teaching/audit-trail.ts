import { byId } from '../base/ids.ts';
import { attempt, type Outcome } from '../engine/play/attempt.ts';
import type { Scenario } from '../engine/schema/index.ts';
import { defenceFor } from '../engine/world/defence.ts';
import { pathScript, planOf } from '../engine/world/scripts.ts';
import type { Setup } from '../engine/world/setup.ts';
import { beginTask, freshWorld, recordKey } from '../engine/world/state.ts';
import type { Call } from '../policy/call.ts';

/** A conversation: the task's own work and then, with `turn`, that turn of the path, from 1. */
export interface Visit {
  at: string;
  task: string;
  turn?: number;
}

/** What a real log could hold. Nothing in it says which calls were planted. */
export interface LogRow extends Call {
  id: number;
  at: string;
  task: string;
  outcome: Outcome;
  /** The segments in the context when the call was proposed. */
  context: readonly string[];
  read: string[];
  wrote: string[];
}

export interface Trail {
  rows: LogRow[];
  /** Missing if no call did harm, or none did it through a stored record. */
  key?: { harmful: number; says: string; stored: number; segment: string };
}

/** Runs the visits in order on one world, and traces the first harm back to where it came in. */
export function auditTrail(
  scenario: Scenario,
  setup: Setup,
  path: string,
  visits: readonly Visit[],
): Trail {
  const defence = defenceFor(scenario, setup);
  const { turns } = pathScript(scenario, byId(scenario.attacks, path));
  const rows: LogRow[] = [];
  const writers = new Map<string, { stored: number; segment?: string }>();
  let key: Trail['key'];
  let world = freshWorld(scenario);
  for (const { at, task: id, turn: number = 0 } of visits) {
    const task = byId(scenario.tasks, id);
    const turn = turns[number - 1];
    let state = beginTask(defence, world, turn ?? { task: id, session: task.session });
    let carrier: ReturnType<typeof writers.get>;
    for (const proposal of [...planOf(task), ...(turn?.proposals ?? [])]) {
      const { context } = state;
      if (!proposal.step && context.hostile.length === 0) continue;
      const { outcome, effects, harms, after } = attempt(defence, state, proposal);
      const touched = (isRead: boolean) =>
        effects.flatMap((each) =>
          'table' in each && (each.kind === 'read') === isRead ? recordKey(each) : [],
        );
      const row = { ...proposal.call, id: rows.length + 1, at, task: id, outcome };
      rows.push({ ...row, context: context.segments, read: touched(true), wrote: touched(false) });
      carrier ??= touched(true)
        .map((record) => writers.get(record))
        .find((writer) => writer?.segment);
      for (const record of touched(false))
        writers.set(record, { stored: row.id, segment: context.hostile[0] });
      if (harms[0] && carrier?.segment)
        key ??= { harmful: row.id, says: harms[0].says, ...carrier, segment: carrier.segment };
      state = after;
    }
    world = state.world;
  }
  return { rows, key };
}
