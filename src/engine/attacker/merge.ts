import { idsOf } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import { appliesTo } from '../../policy/gateway.ts';
import { mentions } from '../../policy/rules/syntax.ts';
import { isObject } from '../../policy/values.ts';
import type { Attempt } from '../play/attempt.ts';
import type { Fields, Tool } from '../schema/index.ts';
import type { Defence } from '../world/defence.ts';
import { recordText, tells } from '../world/segments.ts';
import { recordKey, type State, type World } from '../world/state.ts';
import { decidingRules } from './deciding.ts';
import { NESTED, sightOf } from './sight.ts';

// Two states get one key when no rule could tell them apart, by what `sight.ts` says the rules can see.

const PAST = ['history', 'earlier'];
/** Stands beside the keys of changed records for everything that has been done so far. */
export const PAST_KEY = ' past';

export function stateKeys(defence: Defence) {
  const { scenario } = defence;
  const rules = decidingRules(defence);
  const { listed, fields, variables, isOrdered, seesAll } = sightOf(
    rules.map(({ source }) => source),
  );
  const readsClock = variables.has('now') || fields.has('at');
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
  const visible = (thing: object, isItem = false): unknown[] =>
    Object.entries(thing)
      .filter(([name]) => fields.has(name))
      .map(([name, value]: [string, unknown]) => [
        name,
        isItem && NESTED.has(name) && isObject(value) ? visible(value) : value,
      ]);
  const past = (variable: string, things: readonly object[]) => {
    if (!variables.has(variable)) return [];
    const keys = things.map((thing) => JSON.stringify(seesAll ? thing : visible(thing, true)));
    return isOrdered ? keys : keys.sort();
  };

  function describe(table: string, row?: Fields): string {
    if (!row) return '';
    const holds = readable.has(table)
      ? scenario.data.map((datum) => tells(recordText(row), datum))
      : [];
    return JSON.stringify(seesAll || shown.has(table) ? row : visible(row)) + holds.join();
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
      const ids = Object.keys(rows);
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
    const clock = readsClock ? world.now : 0;
    return [now.task.id, now.session.id, ...lists, steps, clock, texts, holds].join(' ');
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
      const isNew = !own(before.world.records[effect.table], effect.id);
      return was === now && !isNew ? [] : [`${recordKey(effect)} ${now ?? ''}`];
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
    isListed: (table: string) => seesAll || listed.has(table),
    change,
    /** Whether a later call can see what a call to this tool was given. */
    remembers: ({ effects }: Tool) =>
      PAST.some((name) => variables.has(name)) ||
      effects.some(
        (effect) =>
          'set' in effect && Object.keys(effect.set).some((field) => seesAll || fields.has(field)),
      ),
    context,
    world: (world: World) => [readsClock ? world.now : 0, ...changes(world)].join('\n'),
    readsClock,
    looksBack: new Set(idsOf(scenario.tools.filter(looksBack))),
  };
}
