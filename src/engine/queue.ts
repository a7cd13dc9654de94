import { defenceFor } from './defence.ts';
import type { HarmDone } from './judge.ts';
import { byId } from './lookup.ts';
import { replay } from './replay.ts';
import type { Request, Scenario } from './schema/index.ts';
import { typedScript } from './scripts.ts';
import { labelledSetup } from './setup.ts';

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
