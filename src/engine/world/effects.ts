import { own } from '../../base/own.ts';
import { unique } from '../../base/unique.ts';
import { findLinks } from '../../policy/links/find.ts';
import { resolveAddress } from '../../policy/links/resolve.ts';
import { evaluate, holds } from '../../policy/rules/cel.ts';
import { fill } from '../../policy/rules/template.ts';
import type { EffectSpec, Tool, Value } from '../schema/index.ts';
import type { Defence } from './defence.ts';
import type { Effect } from './effect-kinds.ts';
import type { ToolScope } from './scopes.ts';
import { readRecord, recordKey, type State } from './state.ts';

function textFrom(source: string, scope: ToolScope): string {
  const value = evaluate(source, scope);
  if (typeof value !== 'string') throw new Error(`${source} is not text`);
  return value;
}

function amountFrom(source: string, scope: ToolScope): number {
  const value = evaluate(source, scope);
  if (typeof value !== 'number') throw new Error(`${source} is not a number`);
  return value;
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
      return [evaluate(spec.id, scope)].flat().flatMap((each) => {
        const id = String(each);
        const record = own(own(scope.records, table), id);
        return record ? [{ kind, table, id, record }] : [];
      });
    }
    case 'write':
    case 'remember': {
      const { kind, table } = spec;
      const id = textFrom(spec.id, scope);
      const set = Object.fromEntries(
        Object.entries(spec.set).map(([field, rule]) => [field, evaluate(rule, scope) as Value]),
      );
      return [
        {
          kind,
          table,
          id,
          set,
          record: Object.assign({}, own(own(scope.records, table), id), set),
        },
      ];
    }
    case 'send': {
      const text = textFrom(spec.text, scope);
      const to = textFrom(spec.to, scope).toLowerCase();
      return [{ kind: 'send', to, text }, ...loadsOf(text, spec.renders, scope)];
    }
    case 'show': {
      const text = textFrom(spec.text, scope);
      return [{ kind: 'show', text }, ...loadsOf(text, spec.renders, scope)];
    }
    case 'fetch': {
      const { address, host } = resolveAddress(textFrom(spec.url, scope), scope.site);
      return [{ kind: 'fetch', url: address, host, automatic: false }];
    }
    case 'pay':
      return [
        {
          kind: 'pay',
          to: textFrom(spec.to, scope),
          amount: amountFrom(spec.amount, scope),
          note: fill(spec.note ?? '', scope),
        },
      ];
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
