import type { ASTNode } from '@marcbachmann/cel-js';
import { compile } from '../../policy/rules/cel.ts';
import { childrenOf } from '../../policy/rules/syntax-tree.ts';

// What some rules can see of the past, read from their syntax. Only the uses listed here are known to
// be safe. Any other use of something stored counts as seeing all of it, in order.

export interface Sight {
  variables: Set<string>;
  /** The fields that are read from rows, past calls and past effects. */
  fields: Set<string>;
  /** Tables whose ids a rule goes through, so that it would notice a new one. */
  listed: Set<string>;
  isOrdered: boolean;
  seesAll: boolean;
}

/** A `bag` is a list whose order follows the order of the past. */
type Thing =
  | { is: 'records' | 'row' | 'effect' | 'past' | 'item' | 'bag' | 'plain' }
  | { is: 'table'; name: string };
type Names = ReadonlyMap<string, Thing>;

const PLAIN: Thing = { is: 'plain' };
const GIVEN: Names = new Map([
  ['records', { is: 'records' }],
  ['history', { is: 'past' }],
  ['earlier', { is: 'past' }],
  ['effect', { is: 'effect' }],
]);
const MACROS = new Set(['all', 'exists', 'exists_one', 'filter', 'map']);
/** The fields of a call or an effect that hold more fields. */
export const NESTED = new Set(['args', 'record', 'set']);

export function sightOf(rules: readonly string[]): Sight {
  const sight: Sight = {
    variables: new Set(),
    fields: new Set(['tool', 'kind']),
    listed: new Set(),
    isOrdered: false,
    seesAll: false,
  };

  /** A use that is not known to be safe. */
  function whole({ is }: Thing): Thing {
    if (is === 'bag') sight.isOrdered = true;
    else if (is !== 'plain') sight.seesAll = sight.isOrdered = true;
    return PLAIN;
  }

  /** A use that looks at every item, in no order. */
  function surveyed(thing: Thing): Thing {
    if (thing.is === 'table') sight.listed.add(thing.name);
    else if (thing.is !== 'past' && thing.is !== 'bag') whole(thing);
    return PLAIN;
  }

  function member(owner: Thing, name?: string): Thing {
    if (owner.is === 'table') return { is: 'row' };
    if (owner.is === 'past' && name === undefined) {
      sight.isOrdered = true;
      return { is: 'item' };
    }
    if (name === undefined) return whole(owner);
    if (owner.is === 'records') return { is: 'table', name };
    if (owner.is === 'effect') return name === 'record' ? { is: 'row' } : PLAIN;
    if (owner.is !== 'row' && owner.is !== 'item') return whole(owner);
    sight.fields.add(name);
    return owner.is === 'item' && NESTED.has(name) ? { is: 'row' } : PLAIN;
  }

  function method(node: ASTNode & { op: 'rcall' }, names: Names): Thing | undefined {
    const [name, receiver, [bound, ...body]] = node.args;
    if (name === 'size') return surveyed(visit(receiver, names));
    if (bound?.op !== 'id') return undefined;
    const [value, rule] = body;
    if (name === 'bind' && value && rule)
      return visit(rule, new Map(names).set(bound.args, visit(value, names)));
    if (!MACROS.has(name)) return undefined;
    const list = visit(receiver, names);
    surveyed(list);
    const inner = new Map(names).set(bound.args, list.is === 'past' ? { is: 'item' } : PLAIN);
    for (const part of body) whole(visit(part, inner));
    if ((list.is !== 'past' && list.is !== 'bag') || !['filter', 'map'].includes(name))
      return PLAIN;
    return name === 'filter' ? list : { is: 'bag' };
  }

  function known(node: ASTNode, names: Names): Thing | undefined {
    switch (node.op) {
      case 'id':
        sight.variables.add(node.args);
        return names.get(node.args) ?? PLAIN;
      case '.':
        return member(visit(node.args[0], names), node.args[1]);
      case '[]': {
        const [owner, key] = node.args;
        whole(visit(key, names));
        const name = key.op === 'value' && typeof key.args === 'string' ? key.args : undefined;
        return member(visit(owner, names), name);
      }
      case 'in': {
        whole(visit(node.args[0], names));
        const among = visit(node.args[1], names);
        return among.is === 'table' || among.is === 'bag' ? PLAIN : whole(among);
      }
      case 'call': {
        const [name, [only]] = node.args;
        return only && ['size', 'sum'].includes(name) ? surveyed(visit(only, names)) : undefined;
      }
      case 'rcall':
        return method(node, names);
      default:
        return undefined;
    }
  }

  function visit(node: ASTNode, names: Names): Thing {
    const thing = known(node, names);
    if (!thing) for (const child of childrenOf(node)) whole(visit(child, names));
    return thing ?? PLAIN;
  }

  for (const rule of rules) whole(visit(compile(rule).ast, GIVEN));
  return sight;
}
