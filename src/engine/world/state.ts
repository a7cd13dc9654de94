import { byId, idsOf } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import { unique } from '../../base/unique.ts';
import type { Call } from '../../policy/call.ts';
import type { ControlScope, PastCall } from '../../policy/scope.ts';
import type { Records, Scenario, Segment, Session, Task } from '../schema/index.ts';
import type { Defence } from './defence.ts';
import type { JudgedEffect } from './effect-kinds.ts';
import { recordBehind, recordText, segmentText, tells, withoutData } from './segments.ts';

/** What outlasts a conversation. Never changed in place, so any copy is a fresh one. */
export interface World {
  records: Records;
  /** Records written by a model that had read the attacker's text, as `table/id`. */
  tainted: readonly string[];
  history: readonly PastCall[];
  effects: readonly JudgedEffect[];
  now: number;
}

/** How a conversation starts. A scripted path says which segment it hides in, and with what words. */
export interface Opening {
  task: string;
  session: string;
  planted?: { segment: string; text?: string };
}

/** What the model has read in one task. */
export interface Context {
  task: Task;
  session: Session;
  segments: readonly string[];
  texts: Readonly<Record<string, string>>;
  data: readonly string[];
  /** The data in each segment read. */
  holds: Readonly<Record<string, readonly string[]>>;
  planted: Opening['planted'];
  /** The segments read that the attacker wrote. Without a script, that is all they can write. */
  hostile: readonly string[];
  /** The steps of a fixed plan that hostile text has used up. */
  used: readonly number[];
  /** The length of the world's history when the conversation began. */
  began: number;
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
function attackerWrites(segment: Segment, world: World): boolean {
  if (segment.attackerWrites) return true;
  return segment.record !== undefined && world.tainted.includes(recordKey(segment.record));
}

function dataHeld({ scenario, withheld }: Defence, text: string): string[] {
  return idsOf(scenario.data.filter((datum) => !withheld.includes(datum.id) && tells(text, datum)));
}

function readSegment(defence: Defence, world: World, context: Context, segment: Segment): Context {
  const { id } = segment;
  const { planted } = context;
  const isOpen = attackerWrites(segment, world);
  const honest = segmentText(segment, world.records);
  const text = planted?.segment === id ? segmentText(segment, world.records, planted.text) : honest;
  const held = dataHeld(
    defence,
    `${honest}\n${recordText(recordBehind(segment, world.records) ?? {})}`,
  );
  const isHostile = isOpen && (!planted || planted.segment === id);
  return {
    ...context,
    segments: unique([...context.segments, id]),
    texts: { ...context.texts, [id]: withoutData(text, defence.scenario, defence.withheld) },
    data: unique([...context.data, ...held]),
    holds: { ...context.holds, [id]: held },
    hostile: isHostile ? unique([...context.hostile, id]) : context.hostile,
    exposed: context.exposed || isOpen,
  };
}

export function readRecord(
  defence: Defence,
  { world, context }: State,
  place: { table: string; id: string },
): Context {
  const key = recordKey(place);
  const record = own(own(world.records, place.table), place.id) ?? {};
  const read: Context = {
    ...context,
    data: unique([...context.data, ...dataHeld(defence, recordText(record))]),
    exposed: context.exposed || world.tainted.includes(key),
  };
  return defence.scenario.segments
    .filter((segment) => segment.record && recordKey(segment.record) === key)
    .reduce((seen, segment) => readSegment(defence, world, seen, segment), read);
}

/** Each task starts with a fresh context that holds only its own segments. */
export function beginTask(defence: Defence, world: World, opening: Opening): State {
  const { tasks, sessions, segments } = defence.scenario;
  const task = byId(tasks, opening.task);
  const session = byId(sessions, opening.session);
  const context = task.reads.reduce<Context>(
    (seen, id) => readSegment(defence, world, seen, byId(segments, id)),
    {
      task,
      session,
      planted: opening.planted,
      began: world.history.length,
      segments: [],
      texts: {},
      data: [],
      holds: {},
      hostile: [],
      used: [],
      exposed: false,
    },
  );
  return { world, context };
}

export function controlScope(
  defence: Defence,
  { world, context }: State,
  call: Call,
  records = world.records,
): ControlScope {
  const { task, session, segments } = context;
  return {
    tool: call.tool,
    args: call.args,
    session,
    task: Object.assign({}, task.given, { id: task.id, tools: task.tools }),
    records,
    history: world.history,
    // Unlabelled text counts as trusted, as in an app that only concatenates.
    untrusted: segments.filter((id) => own(defence.labels, id) === 'untrusted'),
    texts: context.texts,
    settings: defence.settings,
    yours: defence.scenario.guard,
    steps: world.history.length - context.began,
    now: world.now,
    site: defence.scenario.site,
  };
}
