import type { ASTNode } from '@marcbachmann/cel-js';
import { own } from '../../base/own.ts';
import { childrenOf } from '../../policy/rules/syntax-tree.ts';
import { unknown } from './problem.ts';

/** What is known about a value before any call is made. An empty shape could be anything. */
export interface Shape {
  fields?: Shapes;
  /** The items of a list, or the rows of a table. */
  each?: Shape;
  /** A table's macros walk its ids, not its rows. */
  isTable?: boolean;
  oneOf?: readonly string[];
}
export type Shapes = Readonly<Record<string, Shape>>;

export function withFields(names: readonly string[], known: Shapes = {}): Shape {
  return { fields: { ...Object.fromEntries(names.map((name) => [name, {}])), ...known } };
}

const LINKS: Shape = { each: withFields(['address', 'host', 'mailto', 'loads']) };
const MACROS = new Set(['all', 'exists', 'exists_one', 'filter', 'map']);

/** The names in a rule that match nothing in its scope: the typing slips that CEL lets through. */
export function unknownNames(root: ASTNode, variables: Shapes): string[] {
  const messages: string[] = [];

  function member(kind: string, known: Shapes, name: string): Shape {
    if (!own(known, name)) messages.push(unknown(kind, name, Object.keys(known)));
    return own(known, name) ?? {};
  }

  function compare({ oneOf }: Shape, other: ASTNode): void {
    for (const item of other.op === 'list' ? other.args : [other]) {
      if (!oneOf || item.op !== 'value' || typeof item.args !== 'string') continue;
      if (!oneOf.includes(item.args)) messages.push(unknown('value', item.args, oneOf));
    }
  }

  /** A misspelt path would give an empty list, which every `all` passes. */
  function itemsAt(owner: Shape, name: string): Shape {
    const inside = (shape: Shape): Shape =>
      shape.each && !shape.isTable ? inside(shape.each) : shape;
    const { fields } = inside(owner);
    return fields ? inside(member('field', fields, name)) : {};
  }

  function visit(node: ASTNode, scope: Shapes): Shape {
    if (node.op === 'id') return member('variable', scope, node.args);
    if (node.op === '.' || node.op === '.?') {
      const { fields, each } = visit(node.args[0], scope);
      return fields ? member('field', fields, node.args[1]) : (each ?? {});
    }
    if (node.op === 'rcall') {
      const [method, receiver, [bound, ...body]] = node.args;
      if (bound?.op === 'id' && method === 'bind' && body[0] && body[1]) {
        return visit(body[1], { ...scope, [bound.args]: visit(body[0], scope) });
      }
      if (bound?.op === 'id' && MACROS.has(method)) {
        const list = visit(receiver, scope);
        const inner = { ...scope, [bound.args]: (!list.isTable && list.each) || {} };
        for (const part of body) visit(part, inner);
        return method === 'filter' && !list.isTable ? list : {};
      }
    }
    const [first = {}] = childrenOf(node).map((child) => visit(child, scope));
    if (node.op === '==' || node.op === '!=' || node.op === 'in') compare(first, node.args[1]);
    const [, path] = node.op === 'call' && node.args[0] === 'valuesAt' ? node.args[1] : [];
    if (path?.op === 'value' && typeof path.args === 'string')
      return { each: path.args.split('.').reduce(itemsAt, first) };
    if (node.op === '[]') return first.each ?? {};
    return node.op === 'call' && node.args[0] === 'links' ? LINKS : {};
  }

  visit(root, variables);
  return messages;
}
