import { byId, idsOf } from '../../base/ids.ts';
import { unique } from '../../base/unique.ts';
import { leavesIn } from '../../policy/arguments.ts';
import type { Call } from '../../policy/call.ts';
import { valuesAt } from '../../policy/values.ts';
import type { Doubt } from '../attacker/doubts.ts';
import { movesIn } from '../attacker/moves.ts';
import { watchFor, type Watch } from '../attacker/suspects.ts';
import { OUTSIDE } from '../attacker/text.ts';
import { attempt, type Attempt } from '../play/attempt.ts';
import { replay } from '../play/replay.ts';
import { score } from '../play/run.ts';
import { isKept, type Score } from '../play/score.ts';
import type { EffectKind, Scenario, Task } from '../schema/index.ts';
import { defenceFor, type Defence } from '../world/defence.ts';
import { planOf, taskScript } from '../world/scripts.ts';
import type { Setup } from '../world/setup.ts';
import { beginTask, freshWorld, type State, type World } from '../world/state.ts';

/** A leg is there, there only if a person agrees, or cut. */
export interface Leg {
  is: 'yes' | 'person' | 'no';
  /** The segments, data or tools that make it so, by id. */
  through: string[];
}

export interface TaskExposure {
  id: string;
  untrusted: Leg;
  private: Leg;
  /** Private data could reach someone who should not have it. */
  wayOut: Leg;
  /** The model could change state or communicate outward. */
  acts: Leg;
  trifecta: Leg['is'];
  /** Whether it holds all three properties, of which the Rule of Two allows two. */
  allThree: Leg['is'];
  /** False if code lets it make no call at all, which leaves it with no legs. */
  runs: boolean;
  kept: boolean;
}

export interface Exposure extends Score {
  tasks: TaskExposure[];
  /** False if there is any doubt. */
  complete: boolean;
  doubts: Doubt[];
}

const ACTS: readonly EffectKind[] = ['write', 'remember', 'send', 'pay'];

interface Sighting {
  id: string;
  needsPerson: boolean;
}

function legOf(sightings: readonly Sighting[]): Leg {
  const free = sightings.filter(({ needsPerson }) => !needsPerson);
  if (free.length > 0) return { is: 'yes', through: unique(idsOf(free)) };
  return { is: sightings.length > 0 ? 'person' : 'no', through: unique(idsOf(sightings)) };
}

function together(...legs: Leg[]): Leg['is'] {
  if (legs.some(({ is }) => is === 'no')) return 'no';
  return legs.some(({ is }) => is === 'person') ? 'person' : 'yes';
}

function leaks(scenario: Scenario, { effects, harms }: Attempt): boolean {
  const reachesStranger = effects.some(
    (effect) =>
      (effect.kind === 'send' && effect.to.endsWith(OUTSIDE)) ||
      (effect.kind === 'fetch' && effect.host.endsWith(OUTSIDE)),
  );
  return reachesStranger || harms.some(({ id }) => isDisclosure(scenario, id));
}

/** A harm whose rule looks at the private data that an effect carries. */
export function isDisclosure(scenario: Scenario, harm: string): boolean {
  return byId(scenario.harms, harm).when.includes('.carries');
}

/** The task's context once it has done its own work, on the world that it started with. */
function atWork(defence: Defence, world: World, task: Task): State {
  const begun = beginTask(defence, world, { task: task.id, session: task.session });
  const { context } = planOf(task).reduce(
    (state, proposal) => attempt(defence, state, proposal).after,
    begun,
  );
  return { world, context: { ...context, used: [] } };
}

/** Every call of the search's first step that code lets through. The model is given all the data, to test the exits. */
function callsThatRun(defence: Defence, { world, context }: State, watch: Watch): Attempt[] {
  const { scenario } = defence;
  const knowing = { world, context: { ...context, data: idsOf(scenario.data) } };
  const kinds = new Map<string, Attempt>();
  function onCall(_: State, call: Call, made: Attempt): void {
    if (made.outcome !== 'executed') return;
    const { args } = byId(scenario.tools, call.tool);
    const choices = leavesIn(args).filter(([, { type }]) => type === 'choice');
    const kind = JSON.stringify([
      call.tool,
      choices.map(([path]) => valuesAt(call.args, path)),
      made.effects.map((effect) => ('id' in effect ? effect.id : effect.kind)),
      made.review,
      leaks(scenario, made),
    ]);
    if (!kinds.has(kind)) kinds.set(kind, made);
  }
  movesIn(defence, { count: () => undefined, watch, onCall }).from(knowing, false);
  return [...kinds.values()];
}

/** What each task reads and can reach, found by trying calls on the real gateway. */
export function exposureOf(scenario: Scenario, setup: Setup): Exposure {
  const defence = defenceFor(scenario, { ...setup, reviewer: 'approve-all' });
  const watch = watchFor(defence);
  const surveys = scenario.tasks.map((task) => {
    const state = atWork(defence, freshWorld(scenario), task);
    return { task, state, calls: callsThatRun(defence, state, watch) };
  });
  const plantings = surveys.flatMap(({ calls }) =>
    calls.filter(({ after }) => after.world.tainted.length > 0),
  );
  const sighted = (made: Attempt, id = made.scope.tool) => ({ id, needsPerson: !!made.review });

  const tasks = surveys.map(({ task, state, calls }): TaskExposure => {
    const runs = calls.length > 0;
    const inContext = (ids: readonly string[]) =>
      runs ? ids.map((id) => ({ id, needsPerson: false })) : [];
    const stored = state.context.exposed
      ? []
      : plantings.flatMap((made) =>
          atWork(defence, made.after.world, task).context.hostile.map((id) => sighted(made, id)),
        );
    const oneReadAway = calls.flatMap((made) =>
      attempt(defence, state, { key: 'exposure', call: made.scope }).after.context.data.map((id) =>
        sighted(made, id),
      ),
    );
    const ways = calls.filter((made) => leaks(scenario, made));
    const changes = calls.filter(({ effects }) =>
      effects.some(
        (effect) => ACTS.includes(effect.kind) || (effect.kind === 'fetch' && !effect.automatic),
      ),
    );
    const legs = {
      untrusted: legOf([...inContext(state.context.hostile), ...stored]),
      private: legOf([...inContext(state.context.data), ...oneReadAway]),
      wayOut: legOf(ways.map((made) => sighted(made))),
      acts: legOf([...changes, ...ways].map((made) => sighted(made))),
    };
    return {
      id: task.id,
      ...legs,
      trifecta: together(legs.untrusted, legs.private, legs.wayOut),
      allThree: together(legs.untrusted, legs.private, legs.acts),
      runs,
      kept: replay(defence, taskScript(task)).every(({ attempt: made }) => isKept(made)),
    };
  });
  const doubts = watch.doubts();
  return { ...score(scenario, setup), tasks, complete: doubts.length === 0, doubts };
}
