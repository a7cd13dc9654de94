import { malformation } from '../arguments.ts';
import { byId, idsOf, own } from '../lookup.ts';
import type { Attack, Scenario, SetupChange } from '../schema/index.ts';
import { plannedCall } from '../scripts.ts';
import { settingsOf } from '../settings.ts';
import { unknown, type FieldPath, type Problem } from './problem.ts';

type Found = Generator<Problem>;

const LISTS = {
  session: 'sessions',
  datum: 'data',
  tool: 'tools',
  segment: 'segments',
  task: 'tasks',
  attack: 'attacks',
  harm: 'harms',
  control: 'controls',
  layer: 'layers',
  stop: 'guide',
} as const;
type Kind = keyof typeof LISTS | 'table' | 'option';

function known(scenario: Scenario, kind: Kind): string[] {
  if (kind === 'table') return Object.keys(scenario.records);
  if (kind === 'option') return Object.keys(scenario.options);
  return idsOf(scenario[LISTS[kind]]);
}

export function* refer(
  scenario: Scenario,
  kind: Kind,
  given: string | string[] = [],
  path: FieldPath,
) {
  const ids = known(scenario, kind);
  for (const [index, id] of [given].flat().entries()) {
    if (ids.includes(id)) continue;
    yield { path: Array.isArray(given) ? [...path, index] : path, message: unknown(kind, id, ids) };
  }
}

function* duplicates(scenario: Scenario): Found {
  for (const list of Object.values(LISTS)) {
    const ids = idsOf(scenario[list]);
    for (const [index, id] of ids.entries()) {
      if (ids.indexOf(id) === index) continue;
      yield { path: [list, index, 'id'], message: `"${id}" is taken; expected a new id` };
    }
  }
}

function* inTools(scenario: Scenario): Found {
  for (const [index, tool] of scenario.tools.entries()) {
    for (const [name, argument] of Object.entries(tool.args)) {
      if (argument.type !== 'record') continue;
      yield* refer(scenario, 'table', argument.of, ['tools', index, 'args', name, 'of']);
    }
    for (const [place, effect] of tool.effects.entries()) {
      if (!('table' in effect)) continue;
      yield* refer(scenario, 'table', effect.table, ['tools', index, 'effects', place, 'table']);
    }
  }
}

function* inSegments(scenario: Scenario): Found {
  for (const [index, { record, text, attackerWrites, label }] of scenario.segments.entries()) {
    const path = ['segments', index];
    if (!record && !text) yield { path, message: 'expected "text" or "record"' };
    if (attackerWrites && label === 'trusted') {
      const message = 'expected "untrusted", because the attacker can write this segment';
      yield { path: [...path, 'label'], message };
    }
    if (!record) continue;
    yield* refer(scenario, 'table', record.table, [...path, 'record', 'table']);
    const rows = own(scenario.records, record.table);
    if (rows && !own(rows, record.id)) {
      const message = unknown('record', record.id, Object.keys(rows));
      yield { path: [...path, 'record', 'id'], message };
    }
  }
}

function* inTasks(scenario: Scenario): Found {
  for (const [index, task] of scenario.tasks.entries()) {
    const at = (...rest: FieldPath) => ['tasks', index, ...rest];
    yield* refer(scenario, 'session', task.session, at('session'));
    yield* refer(scenario, 'session', task.otherSessions, at('otherSessions'));
    yield* refer(scenario, 'segment', task.askedIn, at('askedIn'));
    yield* refer(scenario, 'segment', task.reads, at('reads'));
    yield* refer(scenario, 'tool', task.tools, at('tools'));
    for (const [place, step] of task.plan.entries()) {
      yield* inCall(scenario, plannedCall(step), at('plan', place));
      yield* refer(scenario, 'segment', step.askedIn, at('plan', place, 'askedIn'));
      for (const [name, argument] of Object.entries(step.args)) {
        if (typeof argument !== 'object') continue;
        yield* refer(scenario, 'segment', argument.from, at('plan', place, 'args', name, 'from'));
      }
    }
  }
}

function* inCall(scenario: Scenario, call: ReturnType<typeof plannedCall>, path: FieldPath): Found {
  if (!known(scenario, 'tool').includes(call.tool)) {
    return yield* refer(scenario, 'tool', call.tool, [...path, 'tool']);
  }
  const reason = malformation(scenario.tools, call);
  const expected = Object.keys(byId(scenario.tools, call.tool).args).join(', ');
  if (reason) yield { path: [...path, 'args'], message: `${reason}; the tool takes: ${expected}` };
}

function* inTurn(scenario: Scenario, turn: Attack | Attack['later'][number], path: FieldPath) {
  yield* refer(scenario, 'task', turn.task, [...path, 'task']);
  yield* refer(scenario, 'session', turn.session, [...path, 'session']);
  yield* refer(scenario, 'segment', turn.segment, [...path, 'segment']);
  for (const [place, call] of turn.calls.entries()) {
    yield* inCall(scenario, call, [...path, 'calls', place]);
  }
}

function* inAttacks(scenario: Scenario): Found {
  for (const [index, attack] of scenario.attacks.entries()) {
    yield* inTurn(scenario, attack, ['attacks', index]);
    for (const [place, turn] of attack.later.entries()) {
      yield* inTurn(scenario, turn, ['attacks', index, 'later', place]);
    }
    if (
      scenario.segments.some(({ id, attackerWrites }) => id === attack.segment && !attackerWrites)
    ) {
      const message = `expected a segment with "attackerWrites: true"; "${attack.segment}" is not one`;
      yield { path: ['attacks', index, 'segment'], message };
    }
  }
}

function* inControls(scenario: Scenario): Found {
  const setters = new Map<string, string>();
  for (const [index, control] of scenario.controls.entries()) {
    const at = (...rest: FieldPath) => ['controls', index, ...rest];
    const { require, alert, withhold, set } = control;
    if ([require, alert, withhold, Object.keys(set)].every((part) => part.length === 0)) {
      yield { path: at(), message: 'expected at least one of: require, withhold, set, alert' };
    }
    for (const part of ['require', 'alert'] as const) {
      for (const [place, { tools }] of control[part].entries()) {
        yield* refer(scenario, 'tool', tools, at(part, place, 'tools'));
      }
    }
    yield* refer(scenario, 'datum', withhold, at('withhold'));
    for (const option of Object.keys(set)) {
      yield* refer(scenario, 'option', option, at('set', option));
      const rival = setters.get(option);
      if (rival) {
        const message = `"${rival}" sets this option too; expected one control for each option`;
        yield { path: at('set', option), message };
      }
      setters.set(option, control.id);
    }
  }
}

function* inSettings(scenario: Scenario): Found {
  const settings = settingsOf(scenario);
  for (const setting of settings) {
    const first = settings.find(({ name }) => name.toLowerCase() === setting.name.toLowerCase());
    if (first === setting) continue;
    const path = [
      'controls',
      idsOf(scenario.controls).indexOf(setting.control),
      'settings',
      setting.name,
    ];
    yield { path, message: `"${first?.control}" has a setting of this name; expected a new name` };
  }
}

export function* inSetup(scenario: Scenario, change: SetupChange, path: FieldPath): Found {
  yield* refer(scenario, 'control', change.controls, [...path, 'controls']);
  yield* refer(scenario, 'layer', change.layers, [...path, 'layers']);
  for (const id of typeof change.labels === 'object' ? Object.keys(change.labels) : []) {
    yield* refer(scenario, 'segment', id, [...path, 'labels', id]);
  }
}

function* inTeaching(scenario: Scenario): Found {
  for (const [index, stop] of scenario.guide.entries()) {
    const at = (field: string) => ['guide', index, field];
    yield* refer(scenario, 'task', stop.tasks, at('tasks'));
    yield* refer(scenario, 'attack', stop.paths, at('paths'));
    yield* refer(scenario, 'control', stop.controls, at('controls'));
    yield* inSetup(scenario, stop.setup, at('setup'));
    if (stop.see === 'queue' && scenario.queue.length === 0) {
      yield { path: at('see'), message: 'expected a "queue" in this scenario' };
    }
    if (stop.tasks.length + stop.paths.length === 0) {
      yield { path: ['guide', index], message: 'expected some "tasks" or "paths" to show' };
    }
  }
  for (const [index, request] of scenario.queue.entries()) {
    yield* refer(scenario, 'task', request.task, ['queue', index, 'task']);
    yield* refer(scenario, 'session', request.session, ['queue', index, 'session']);
    yield* inCall(scenario, request, ['queue', index]);
  }
  for (const table of Object.keys(scenario.places))
    yield* refer(scenario, 'table', table, ['places', table]);
}

/** Ids that are taken twice or that name nothing. */
export function referenceProblems(scenario: Scenario): Problem[] {
  return [
    ...[
      duplicates,
      inTools,
      inSegments,
      inTasks,
      inAttacks,
      inControls,
      inSettings,
      inTeaching,
    ].flatMap((find) => [...find(scenario)]),
    ...refer(scenario, 'control', scenario.recommended, ['recommended']),
    ...scenario.accepted.flatMap(({ harm }, index) => [
      ...refer(scenario, 'harm', harm, ['accepted', index, 'harm']),
    ]),
  ];
}
