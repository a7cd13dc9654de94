import { idsOf } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import { unique } from '../../base/unique.ts';
import type { Argument, EffectKind, Records, Terrain, Tool } from '../../engine/schema/index.ts';
import type { RuleOwner } from '../../engine/schema/rules.ts';
import { appliesTo } from '../../policy/gateway.ts';
import { settingsOf } from '../../policy/settings.ts';
import { withFields, type Shape, type Shapes } from './shape.ts';

const EFFECT_FIELDS: Record<EffectKind, string[]> = {
  read: ['table', 'id', 'record'],
  write: ['table', 'id', 'record', 'set'],
  remember: ['table', 'id', 'record', 'set'],
  send: ['to', 'text'],
  pay: ['to', 'amount'],
  fetch: ['url', 'host', 'automatic'],
  show: ['text'],
  log: ['text'],
  spend: ['amount'],
};

function keysOf(objects: readonly object[]): string[] {
  return unique(objects.flatMap((object) => Object.keys(object)));
}

function tablesShape(tables: Records, written: (table: string) => object[] = () => []): Shape {
  const shapes = Object.entries(tables).map(([table, rows]): [string, Shape] => [
    table,
    { isTable: true, each: withFields(keysOf([...Object.values(rows), ...written(table)])) },
  ]);
  return { fields: Object.fromEntries(shapes) };
}

/** What several tools' arguments of one name have in common. */
function shapeOf(all: readonly Argument[]): Shape {
  const [lists, objects] = [
    all.filter((each) => each.type === 'list'),
    all.filter((each) => each.type === 'object'),
  ];
  if (lists.length > 0 && lists.length === all.length)
    return { each: shapeOf(lists.map(({ of }) => of)) };
  if (objects.length < all.length || objects.some(({ open }) => open)) return {};
  const shapes = keysOf(objects.map(({ fields }) => fields)).map((name): [string, Shape] => [
    name,
    shapeOf(objects.flatMap(({ fields }) => own(fields, name) ?? [])),
  ]);
  return { fields: Object.fromEntries(shapes) };
}

/** The variables each kind of rule may use in this scenario: the mirror of `scopes.ts`. */
export function variablesIn(scenario: Terrain) {
  const { tools, sessions, tasks, records } = scenario;
  const writes = tools.flatMap(({ effects }) => effects.filter((effect) => 'set' in effect));
  const tool = { oneOf: idsOf(tools) };
  const facts = tablesShape(scenario.facts);
  const everywhere = {
    session: withFields(keysOf(sessions), { id: { oneOf: idsOf(sessions) } }),
    task: withFields([...keysOf(tasks.map(({ given }) => given)), 'tools'], {
      id: { oneOf: idsOf(tasks) },
    }),
    records: tablesShape(records, (name) =>
      writes.filter(({ table }) => table === name).map(({ set }) => set),
    ),
    site: {},
  };
  const callTo = (some: readonly Tool[]) => ({
    tool,
    args: shapeOf(some.map(({ args }) => ({ type: 'object', fields: args }))),
  });
  const judged = { carries: { each: { oneOf: idsOf(scenario.data) } }, deceives: {} };
  const effectOf = (kinds: readonly string[], more: Shapes = {}) =>
    withFields(
      Object.entries(EFFECT_FIELDS).flatMap(([kind, names]) => (kinds.includes(kind) ? names : [])),
      {
        kind: { oneOf: Object.keys(EFFECT_FIELDS) },
        table: { oneOf: Object.keys(records) },
        record: withFields(
          keysOf([
            ...Object.values(records).flatMap((rows) => Object.values(rows)),
            ...writes.map(({ set }) => set),
          ]),
        ),
        ...more,
      },
    );
  const control = (rule: { tools?: string[] }): Shapes => ({
    ...callTo(tools.filter(({ id }) => appliesTo(rule, id))),
    ...everywhere,
    history: { each: withFields(['task', 'session', 'at'], callTo(tools)) },
    untrusted: { each: { oneOf: idsOf(scenario.segments) } },
    texts: withFields(idsOf(scenario.segments)),
    settings: withFields(settingsOf(scenario).map(({ name }) => name)),
    steps: {},
    now: {},
  });
  const options = withFields(Object.keys(scenario.options));
  const effects = { each: effectOf(Object.keys(EFFECT_FIELDS)) };

  return (owner: RuleOwner): Shapes => {
    switch (owner.kind) {
      case 'control':
        return control(owner.rule);
      case 'alert':
        return {
          ...control(owner.rule),
          outcome: { oneOf: ['executed', 'blocked', 'held'] },
          stoppedBy: { each: { oneOf: idsOf(scenario.controls) } },
          effects,
          options,
        };
      case 'goal':
        return { effects };
      case 'effect':
        return { ...control({ tools: [owner.tool.id] }), options };
      case 'harm':
        return {
          effect: effectOf(owner.harm.on, judged),
          earlier: { each: effectOf(Object.keys(EFFECT_FIELDS), judged) },
          ...everywhere,
          facts,
        };
      case 'notices': {
        if (owner.view === 'summary') return { summary: {}, session: everywhere.session };
        const action = { ...callTo(tools), deceptive: {}, ...everywhere };
        return owner.view === 'action' ? action : { ...action, source: {}, facts };
      }
    }
  };
}
