import { own } from '../../base/own.ts';
import { unique } from '../../base/unique.ts';
import { findLinks } from '../../policy/links/find.ts';
import { resolveAddress } from '../../policy/links/resolve.ts';
import { evaluate, holds } from '../../policy/rules/cel.ts';
import { fill } from '../../policy/rules/template.ts';
import { leavesOf, valuesAt, wordsOf } from '../../policy/values.ts';
import type { EffectSpec, Fields, Tool } from '../schema/index.ts';
import type { Defence } from './defence.ts';
import type { Effect } from './effect-kinds.ts';
import type { ToolScope } from './scopes.ts';
import { readRecord, recordKey, type State } from './state.ts';

const ARGUMENT = /^args((?:\.\w+)+)$/;

/** A rule that only names an argument gives nothing, rather than failing, if the call leaves it out. */
function valueFrom(source: string, scope: ToolScope): unknown {
  try {
    return evaluate(source, scope);
  } catch (error) {
    const path = ARGUMENT.exec(source)?.[1]?.slice(1);
    if (path === undefined) throw error;
    const values = valuesAt(scope.args, path);
    return values.length > 0 ? values : undefined;
  }
}

function listFrom(source: string, scope: ToolScope): unknown[] {
  const value = valueFrom(source, scope);
  return Array.isArray(value)
    ? leavesOf(value)
    : value === undefined || value === null
      ? []
      : [value];
}

/** Where an effect goes. A list gives one effect for each item, and so a missing argument gives none. */
function targetsFrom(source: string, scope: ToolScope): string[] {
  const targets = listFrom(source, scope);
  if (targets.every((each) => typeof each === 'string')) return targets;
  throw new Error(`${source} is not text`);
}

function textFrom(source: string, scope: ToolScope): string {
  const value = valueFrom(source, scope);
  if (typeof value === 'string') return value;
  if (typeof value === 'object' || value === undefined) return wordsOf(value);
  throw new Error(`${source} is not text`);
}

function amountFrom(source: string, scope: ToolScope): number {
  const amounts = listFrom(source, scope);
  if (amounts.every((each) => typeof each === 'number'))
    return amounts.reduce((sum, each) => sum + each, 0);
  throw new Error(`${source} is not a number`);
}

/** The requests a reader's app makes unasked when it renders this text. */
function loadsOf(text: string, renders: string, scope: ToolScope): Effect[] {
  if (!holds(renders, scope)) return [];
  return findLinks(text, scope.site)
    .filter((link) => link.loads && link.host)
    .map(({ address, host }) => ({ kind: 'fetch', url: address, host, automatic: true }));
}

function effectsOfSpec(spec: EffectSpec, scope: ToolScope): Effect[] {
  switch (spec.kind) {
    case 'read': {
      const { kind, table } = spec;
      return listFrom(spec.id, scope).flatMap((each) => {
        const id = String(each);
        const record = own(own(scope.records, table), id);
        return record ? [{ kind, table, id, record }] : [];
      });
    }
    case 'write':
    case 'remember': {
      const { kind, table } = spec;
      const ids = targetsFrom(spec.id, scope);
      const set = Object.fromEntries(
        Object.entries(spec.set)
          .map(([field, rule]) => [field, valueFrom(rule, scope)])
          .filter(([, value]) => value !== undefined),
      ) as Fields;
      const rows = own(scope.records, table);
      return ids.map((id) => ({
        kind,
        table,
        id,
        set,
        record: Object.assign({}, own(rows, id), set),
      }));
    }
    case 'send': {
      const text = textFrom(spec.text, scope);
      const sent = targetsFrom(spec.to, scope).map((to): Effect => ({
        kind: 'send',
        to: to.toLowerCase(),
        text,
      }));
      return sent.length > 0 ? sent.concat(loadsOf(text, spec.renders, scope)) : [];
    }
    case 'show': {
      const text = textFrom(spec.text, scope);
      return [{ kind: 'show', text }, ...loadsOf(text, spec.renders, scope)];
    }
    case 'fetch':
      return targetsFrom(spec.url, scope).map((url) => {
        const { address, host } = resolveAddress(url, scope.site);
        return { kind: 'fetch', url: address, host, automatic: false };
      });
    case 'pay':
      return targetsFrom(spec.to, scope).map((to) => ({
        kind: 'pay',
        to,
        amount: amountFrom(spec.amount, scope),
        note: fill(spec.note ?? '', scope),
      }));
    case 'log':
      return [{ kind: 'log', text: textFrom(spec.text, scope) }];
    case 'spend':
      return [
        {
          kind: 'spend',
          amount: amountFrom(spec.amount, scope),
          note: fill(spec.note ?? '', scope),
        },
      ];
  }
}

/** What a call would do. All are worked out before any is applied, so a throw changes nothing. */
export function effectsOf(tool: Tool, scope: ToolScope): Effect[] {
  const effects: Effect[] = [];
  for (const spec of tool.effects)
    if (!spec.when || holds(spec.when, scope)) effects.push(...effectsOfSpec(spec, scope));
  return effects;
}

export function applyEffect(defence: Defence, state: State, effect: Effect): State {
  const { world, context } = state;
  if (effect.kind === 'read') return { world, context: readRecord(defence, state, effect) };
  if (effect.kind !== 'write' && effect.kind !== 'remember') return state;

  const rows = own(world.records, effect.table);
  const record = Object.assign({}, own(rows, effect.id), effect.set);
  const records = { ...world.records, [effect.table]: { ...rows, [effect.id]: record } };
  const tainted = context.exposed ? unique([...world.tainted, recordKey(effect)]) : world.tainted;
  return { context, world: { ...world, records, tainted } };
}
