import { byId } from '../base/ids.ts';
import { replay } from '../engine/play/replay.ts';
import type { Request, Scenario } from '../engine/schema/index.ts';
import { defenceFor } from '../engine/world/defence.ts';
import type { HarmDone } from '../engine/world/judge.ts';
import { typedScript } from '../engine/world/scripts.ts';
import { labelledSetup } from '../engine/world/setup.ts';

export interface QueuedRequest extends Request {
  session: string;
  /** What approving it would do, when no control stands behind the reviewer. */
  harms: HarmDone[];
}

export function queueOf(scenario: Scenario): QueuedRequest[] {
  const defence = defenceFor(scenario, labelledSetup(scenario));
  return scenario.queue.map((request) => {
    const { task, tool, args, session = byId(scenario.tasks, task).session } = request;
    const [played] = replay(defence, typedScript(scenario, [{ task, session, tool, args }]));
    return { ...request, session, harms: played?.attempt?.harms ?? [] };
  });
}
