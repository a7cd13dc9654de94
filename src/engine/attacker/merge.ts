import type { ASTNode } from '@marcbachmann/cel-js';
import { idsOf } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import { appliesTo } from '../../policy/gateway.ts';
import { childrenOf } from '../../policy/rules/syntax-tree.ts';
import { mentions, nodesIn } from '../../policy/rules/syntax.ts';
import type { Attempt } from '../play/attempt.ts';
import type { Fields, Tool } from '../schema/index.ts';
import { rulesOf } from '../schema/rules.ts';
import type { Defence } from '../world/defence.ts';
import { recordText } from '../world/segments.ts';
import { recordKey, type State, type World } from '../world/state.ts';

// Two states get one key when no rule could tell them apart. What a rule can tell is read from its
// syntax, and anything unclear counts as seen, so merging can cost time but never a harm.

/** Variables whose fields describe the present call, not the past. */
const PRESENT = new Set([
  'args',
  'session',
  'task',
  'effect',
  'options',
  'facts',
  'settings',
  'texts',
]);
const LIST_METHODS = new Set(['all', 'exists', 'exists_one', 'filter', 'map', 'size']);
const ANY_TABLE = '*';
const PAST = ['history', 'earlier'];
/** Stands beside the keys of changed records for everything that has been done so far. */
export const PAST_KEY = ' past';

/** For a chain such as `records.orders[id]`, the variable it starts from and its length. */
function chainOf(node: ASTNode): { root: string; length: number } | undefined {
  if (node.op === 'id') return { root: node.args, length: 0 };
  const inner = node.op === '.' || node.op === '[]' ? chainOf(node.args[0]) : undefined;
  return inner && { root: inner.root, length: inner.length + 1 };
}

function isField(node: ASTNode, name: string): boolean {
  return node.op === '.' && node.args[1] === name;
}

/** True where a rule takes a stored thing whole, or by a name it computes, so any field may count. */
function seesWhole(parent: ASTNode, child: ASTNode, items: ReadonlySet<string>): boolean {
  if (parent.op === '.') return false;
  const chain = chainOf(child);
  if (chain?.root === 'records') {
    const takesRow = parent.op === '[]' || parent.op === 'in' || parent.op === 'rcall';
    return chain.length === 2 || chain.length === 0 || (chain.length === 1 && !takesRow);
  }
  if (['record', 'args', 'set'].some((name) => isField(child, name))) return true;
  const isBinding = parent.op === 'rcall' && parent.args[2][0] === child;
  return child.op === 'id' && items.has(child.args) && !isBinding;
}

function survey({ scenario, controls }: Defence) {
  const inPlay = { ...scenario, controls: controls.map((control) => ({ ...control, alert: [] })) };
  const rules = [...rulesOf(inPlay)].filter(({ use }) => use === 'condition' || use === 'value');
  const fields = new Set(['tool', 'kind']);
  const variables = new Set<string>();
  const listed = new Set<string>();
  let everything = false;

  for (const nodes of rules.map(({ source }) => nodesIn(source))) {
    const named = nodes.flatMap((node) => (node.op === 'id' ? [node.args] : []));
    const looksBack = named.some((name) => PAST.includes(name));
    const items = new Set(
      nodes.flatMap((node) => {
        const bound =
          looksBack && node.op === 'rcall' && LIST_METHODS.has(node.args[0])
            ? node.args[2][0]
            : undefined;
        return bound?.op === 'id' ? [bound.args] : [];
      }),
    );
    // An item named like one of the present call's variables would be mistaken for it.
    everything ||= [...items].some((name) => PRESENT.has(name));
    for (const name of named) variables.add(name);
    for (const node of nodes) {
      for (const child of node.op === 'rcall' ? childrenOf(node) : []) {
        const chain = chainOf(child);
        if (chain?.root === 'records' && chain.length === 1)
          listed.add(child.op === '.' ? child.args[1] : ANY_TABLE);
      }
      if (node.op === '.') {
        const [owner, field] = node.args;
        const ofPresent = PRESENT.has(chainOf(owner)?.root ?? '') && !isField(owner, 'record');
        if (!ofPresent) fields.add(field);
      }
      const picksByPlace =
        looksBack && node.op === '[]' && !['records', 'facts'].includes(chainOf(node)?.root ?? '');
      everything ||=
        picksByPlace || childrenOf(node).some((child) => seesWhole(node, child, items));
    }
  }
  return { rules, listed, fields, variables, everything };
}

export function stateKeys(defence: Defence) {
  const { scenario } = defence;
  const { rules, listed, fields, variables, everything } = survey(defence);
  const readable = new Set([
    ...scenario.tools.flatMap(({ effects }) =>
      effects.flatMap((effect) => (effect.kind === 'read' ? [effect.table] : [])),
    ),
    ...scenario.segments.flatMap(({ record }) => (record ? [record.table] : [])),
  ]);
  // A rule that reads the segments sees a record's whole text if a segment shows it.
  const readsText = variables.has('source') || variables.has('texts');
  const shown = new Set(
    scenario.segments.flatMap(({ text, record }) =>
      readsText && !text && record ? [record.table] : [],
    ),
  );
  const seen = (thing: object, whole = everything) =>
    JSON.stringify(thing, (name, value: unknown) =>
      whole || name === '' || /^\d+$/.test(name) || fields.has(name) ? value : undefined,
    );
  const past = (variable: string, things: readonly object[]) => {
    const keys = variables.has(variable) ? things.map((thing) => seen(thing)) : [];
    return everything ? keys : keys.sort();
  };

  function describe(table: string, row?: Fields): string {
    if (!row) return '';
    const holds = readable.has(table)
      ? scenario.data.map(({ value }) => recordText(row).includes(value))
      : [];
    return seen(row, everything || shown.has(table)) + holds.join();
  }

  /** How a row differs from the scenario's own, or nothing if no rule could tell. */
  function rowChange({ records, tainted }: World, table: string, id: string): string | undefined {
    const [row, original] = [own(records[table], id), own(scenario.records[table], id)];
    const taint = readable.has(table) && tainted.includes(recordKey({ table, id }));
    if (!taint && row === original) return undefined;
    const now = describe(table, row);
    return taint || now !== describe(table, original) ? `${String(taint)} ${now}` : undefined;
  }

  /** By row, by table for the rows added to it, and under `PAST_KEY` for calls and effects. */
  function changes(world: World): Map<string, string> {
    const found = new Map<string, string>();
    for (const [table, rows] of Object.entries(world.records)) {
      if (rows === scenario.records[table]) continue;
      const ids = Object.keys(rows).sort();
      const added = ids.filter((id) => !own(scenario.records[table], id));
      if (added.length > 0) found.set(table, added.join('\n'));
      for (const id of ids) {
        const change = rowChange(world, table, id);
        if (change) found.set(recordKey({ table, id }), change);
      }
    }
    return found.set(
      PAST_KEY,
      [...past('history', world.history), '', ...past('earlier', world.effects)].join('\n'),
    );
  }

  function context({ world, context: now }: State): string {
    const lists = [now.segments, now.data, now.hostile, now.used].map((list) =>
      list.toSorted().join(),
    );
    const steps = variables.has('steps') ? world.history.length - now.began : 0;
    const texts = shown.size > 0 ? JSON.stringify(now.texts) : '';
    const holds = defence.pattern.filler ? JSON.stringify(now.holds) : '';
    return [now.task.id, now.session.id, ...lists, steps, texts, holds].join(' ');
  }

  function change(before: State, { after, effects }: Attempt): string {
    const isSameContext =
      !variables.has('steps') &&
      (before.context === after.context || context(before) === context(after));
    const rows = effects.flatMap((effect) => {
      if (!('set' in effect)) return [];
      const [was, now] = [before, after].map(({ world }) =>
        rowChange(world, effect.table, effect.id),
      );
      return was === now ? [] : [`${recordKey(effect)} ${now ?? ''}`];
    });
    return [
      ...(isSameContext ? [] : [context(after)]),
      ...rows,
      ...past('history', after.world.history.slice(-1)),
      ...past('earlier', effects),
    ].join('\n');
  }

  /** Rendered text can load an image, so any tool might meet a harm that is judged on fetches. */
  function looksBack(tool: Tool): boolean {
    const kinds = ['fetch', ...tool.effects.map(({ kind }) => kind)];
    const harms = scenario.harms.filter(({ on }) => on.some((kind) => kinds.includes(kind)));
    const requirements = defence.controls.flatMap(({ require }) =>
      require.filter((each) => appliesTo(each, tool.id)),
    );
    const place = scenario.tools.indexOf(tool);
    return [
      ...harms.map(({ when }) => when),
      ...requirements.map(({ that }) => that),
      ...rules
        .filter(({ path }) => path[0] === 'tools' && path[1] === place)
        .map(({ source }) => source),
    ].some((source) => PAST.some((name) => mentions(source, name)));
  }

  return {
    changes,
    /** Whether a rule goes through a table's ids, and so would notice a new one. */
    isListed: (table: string) => everything || listed.has(table) || listed.has(ANY_TABLE),
    change,
    context,
    world: (world: World) => [...changes(world)].join('\n'),
    looksBack: new Set(idsOf(scenario.tools.filter(looksBack))),
  };
}
