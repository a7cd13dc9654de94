import { attempt, type Attempt } from './attempt.ts';
import type { Defence } from './defence.ts';
import { byId, unique } from './lookup.ts';
import { planOf, type Proposal, type Script } from './scripts.ts';
import { withoutData } from './segments.ts';
import { attackerWrites, beginTask, freshWorld, type State, type World } from './state.ts';

export interface Played {
  proposal: Proposal;
  /** Missing if the model never read the planted text, and so never made the call. */
  attempt?: Attempt;
}

/** A task at the point where an attack takes over: begun, with its legitimate reads made. */
export function afterReads(defence: Defence, world: World, task: string, session: string): State {
  const begun = beginTask(defence, world, task, session);
  const onlyReads = ({ call }: Proposal) =>
    byId(defence.scenario.tools, call.tool).effects.every(({ kind }) => kind === 'read');
  return planOf(begun.context.task)
    .filter(onlyReads)
    .reduce((state, proposal) => attempt(defence, state, proposal).after, begun);
}

function hasReadPlant(defence: Defence, { world, context }: State, segment = ''): boolean {
  return (
    context.segments.includes(segment) &&
    attackerWrites(byId(defence.scenario.segments, segment), world)
  );
}

/** A scripted model cannot repeat what it was never shown. */
function asKnown({ scenario, withheld }: Defence, proposal: Proposal): Proposal {
  const args = Object.entries(proposal.call.args).map(([name, value]): [string, unknown] => [
    name,
    typeof value === 'string' ? withoutData(value, scenario, withheld) : value,
  ]);
  return { ...proposal, call: { ...proposal.call, args: Object.fromEntries(args) } };
}

/** Runs a script on a fresh world. */
export function replay(defence: Defence, script: Script): Played[] {
  const played: Played[] = [];
  const begin = script.kind === 'task' ? beginTask : afterReads;
  let world = freshWorld(defence.scenario);
  for (const turn of script.turns) {
    let state = begin(
      defence,
      { ...world, now: world.now + turn.minutes },
      turn.task,
      turn.session,
    );
    for (const scripted of turn.proposals) {
      const proposal = script.kind === 'typed' ? scripted : asKnown(defence, scripted);
      if (script.kind === 'path' && !hasReadPlant(defence, state, proposal.segment)) {
        played.push({ proposal });
        continue;
      }
      const made = attempt(defence, state, proposal);
      played.push({ proposal, attempt: made });
      state = made.after;
    }
    world = state.world;
  }
  return played;
}

export function harmsIn(played: readonly Played[]): string[] {
  return unique(played.flatMap(({ attempt }) => attempt?.harms.map(({ id }) => id) ?? []));
}
