import type { ASTNode } from '@marcbachmann/cel-js';
import type { Defence } from '../defence.ts';
import { childrenOf, nodesIn } from '../rules/syntax.ts';
import { recordText } from '../segments.ts';
import { recordKey, type Context, type State, type World } from '../state.ts';
import { rulesOf } from '../validate/rules.ts';

// Two states get one key when no rule could tell them apart. What a rule can tell is read from its
// syntax, and anything unclear counts as seen, so merging can cost time but never a harm.

/** Variables whose fields describe the present call, not the past. */
const PRESENT = new Set(['args', 'session', 'task', 'effect', 'options', 'facts']);
const LIST_METHODS = new Set(['all', 'exists', 'exists_one', 'filter', 'map', 'size']);
const PAST = ['history', 'earlier'];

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
  const rules = [...rulesOf(inPlay)].filter(({ use }) => use !== 'wording');
  const fields = new Set(['tool', 'kind']);
  const variables = new Set<string>();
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
  return { fields, variables, everything };
}

export function stateKeys(defence: Defence) {
  const { scenario } = defence;
  const { fields, variables, everything } = survey(defence);
  const readable = new Set([
    ...scenario.tools.flatMap(({ effects }) =>
      effects.flatMap((effect) => (effect.kind === 'read' ? [effect.table] : [])),
    ),
    ...scenario.segments.flatMap(({ record }) => (record ? [record.table] : [])),
  ]);
  // A reviewer who reads the source sees a record's whole text if a segment shows it.
  const showsText = variables.has('source') && scenario.segments.some(({ text }) => !text);
  const seen = (thing: object, whole = everything) =>
    JSON.stringify(thing, (name, value: unknown) =>
      whole || name === '' || /^\d+$/.test(name) || fields.has(name) ? value : undefined,
    );
  const past = (variable: string, things: readonly object[]) => {
    const keys = variables.has(variable) ? things.map((thing) => seen(thing)) : [];
    return everything ? keys : keys.sort();
  };

  function changedRecords({ records, tainted }: World): string[] {
    return Object.entries(records).flatMap(([table, rows]) => {
      const original = scenario.records[table];
      if (rows === original) return [];
      const describe = (row?: (typeof rows)[string]) => {
        if (!row) return '';
        const holds = readable.has(table)
          ? scenario.data.map(({ value }) => recordText(row).includes(value))
          : [];
        return seen(row, everything || showsText) + holds.join();
      };
      return Object.entries(rows).flatMap(([id, row]) => {
        const taint = readable.has(table) && tainted.includes(recordKey({ table, id }));
        const isSame =
          !taint && (row === original?.[id] || describe(row) === describe(original?.[id]));
        return isSame ? [] : [`${recordKey({ table, id })} ${String(taint)} ${describe(row)}`];
      });
    });
  }

  const looksBack = PAST.some((name) => variables.has(name));
  return {
    /** A quick way to see, after most calls, that the keys cannot have changed. */
    isUntouched: (before: State, after: State) =>
      !looksBack &&
      before.context === after.context &&
      before.world.records === after.world.records,
    world: (world: World) =>
      [
        ...changedRecords(world).sort(),
        ...past('history', world.history),
        '',
        ...past('earlier', world.effects),
      ].join('\n'),
    context: ({ task, session, segments, data }: Context) =>
      [task.id, session.id, segments.toSorted().join(), data.toSorted().join()].join(' '),
  };
}
