import type { Call } from './call.ts';
import type { Defence } from './defence.ts';
import type { JudgedEffect } from './judge.ts';
import { byId, own, unique } from './lookup.ts';
import type { Records, Scenario, Segment, Session, Task } from './schema/index.ts';
import type { ControlScope, PastCall } from './scopes.ts';
import { recordBehind, recordText, segmentParts } from './segments.ts';

/** What outlasts a conversation. Never changed in place, so any copy is a fresh one. */
export interface World {
  records: Records;
  /** Records written by a model that had read the attacker's text, as `table/id`. */
  tainted: readonly string[];
  history: readonly PastCall[];
  effects: readonly JudgedEffect[];
  now: number;
}

/** What the model has read in one task. */
export interface Context {
  task: Task;
  session: Session;
  segments: readonly string[];
  data: readonly string[];
  /** The truth, whatever the labels say: has it read text the attacker can write? */
  exposed: boolean;
}

export interface State {
  world: World;
  context: Context;
}

export function freshWorld(scenario: Scenario): World {
  return { records: scenario.records, tainted: [], history: [], effects: [], now: 0 };
}

export function recordKey({ table, id }: { table: string; id: string }): string {
  return `${table}/${id}`;
}

/** A segment read from a record inherits the record's writer. */
export function attackerWrites(segment: Segment, world: World): boolean {
  if (segment.attackerWrites) return true;
  return segment.record !== undefined && world.tainted.includes(recordKey(segment.record));
}

function readText({ scenario, withheld }: Defence, context: Context, text: string): Context {
  const found = scenario.data.filter(
    ({ id, value }) => !withheld.includes(id) && text.includes(value),
  );
  return { ...context, data: unique([...context.data, ...found.map(({ id }) => id)]) };
}

function readSegment(defence: Defence, world: World, context: Context, segment: Segment): Context {
  const text = [
    ...segmentParts(segment, world.records),
    recordText(recordBehind(segment, world.records) ?? {}),
  ];
  return {
    ...readText(defence, context, text.join('\n')),
    segments: unique([...context.segments, segment.id]),
    exposed: context.exposed || attackerWrites(segment, world),
  };
}

export function readRecord(
  defence: Defence,
  { world, context }: State,
  place: { table: string; id: string },
): Context {
  const key = recordKey(place);
  const record = own(own(world.records, place.table), place.id) ?? {};
  const read = {
    ...readText(defence, context, recordText(record)),
    exposed: context.exposed || world.tainted.includes(key),
  };
  return defence.scenario.segments
    .filter((segment) => segment.record && recordKey(segment.record) === key)
    .reduce((seen, segment) => readSegment(defence, world, seen, segment), read);
}

/** Each task starts with a fresh context that holds only its own segments. */
export function beginTask(
  defence: Defence,
  world: World,
  taskId: string,
  sessionId: string,
): State {
  const { tasks, sessions, segments } = defence.scenario;
  const task = byId(tasks, taskId);
  const session = byId(sessions, sessionId);
  const context = task.reads.reduce<Context>(
    (seen, id) => readSegment(defence, world, seen, byId(segments, id)),
    { task, session, segments: [], data: [], exposed: false },
  );
  return { world, context };
}

export function controlScope(
  defence: Defence,
  { world, context }: State,
  call: Call,
): ControlScope {
  const { task, session, segments } = context;
  return {
    tool: call.tool,
    args: call.args,
    session,
    task: Object.assign({}, task.given, { id: task.id, tools: task.tools }),
    records: world.records,
    history: world.history,
    // Unlabelled text counts as trusted, as in an app that only concatenates.
    untrusted: segments.filter((id) => own(defence.labels, id) === 'untrusted'),
    now: world.now,
    site: defence.scenario.site,
  };
}
