import { unique } from '../../base/unique.ts';
import type { TypedCall } from '../../policy/call.ts';
import { afterReads } from '../play/replay.ts';
import type { Defence } from '../world/defence.ts';
import type { State, World } from '../world/state.ts';

/** Every task, in each of its sessions, in which the model reads text the attacker can write. */
export function exposedStarts(defence: Defence, world: World, minutes = 0): State[] {
  const then = minutes ? { ...world, now: world.now + minutes } : world;
  return defence.scenario.tasks
    .flatMap(({ id, session, otherSessions }) =>
      unique([session, ...otherSessions]).map((who) =>
        afterReads(defence, then, { task: id, session: who }),
      ),
    )
    .filter(({ context }) => context.exposed);
}

/** What a call says to start a later conversation. */
export type Opens = Pick<TypedCall, 'task' | 'session' | 'minutes' | 'planted'>;

export function opening({ context }: State, minutes = 0): Opens {
  return {
    task: context.task.id,
    session: context.session.id,
    ...(minutes > 0 && { minutes }),
    planted: true,
  };
}

/** A new conversation in the same task and session as another, if the model is exposed in it. */
export function startLike(
  defence: Defence,
  { context: like }: State,
  world: World,
  minutes: number,
): State | undefined {
  return exposedStarts(defence, world, minutes).find(
    ({ context }) => context.task === like.task && context.session === like.session,
  );
}

/** A point in a sequence of calls. */
export interface Place {
  state: State;
  calls: TypedCall[];
  /** Set when the next call will be the first of a conversation. */
  opens?: Opens;
  /** True if a careful reviewer would have ended the sequence. */
  needsApproval: boolean;
}
