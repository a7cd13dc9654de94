import { serialize, type ASTNode } from '@marcbachmann/cel-js';
import { isObject } from '../values.ts';
import { compile, evaluate } from './cel.ts';
import { childrenOf } from './syntax-tree.ts';

/** A part of a rule and the value it had. */
export interface Evidence {
  name: string;
  value: unknown;
}

const CONNECTIVES = new Set(['&&', '||']);
const TESTS = new Set(['==', '!=', '<', '<=', '>', '>=', 'in', '!_', 'call', 'rcall']);

function valueOf(node: ASTNode, scope: object): unknown {
  try {
    return evaluate(serialize(node), scope);
  } catch {
    return undefined;
  }
}

function isLiteral(node: ASTNode): boolean {
  return node.op === 'value' || (node.op === 'list' && node.args.every(isLiteral));
}

/** An item with fields goes by its first one, as a link goes by its address. */
function identify(name: string, item: unknown): Evidence {
  const [first] = isObject(item) ? Object.entries(item) : [];
  return first ? { name: `${name}.${first[0]}`, value: first[1] } : { name, value: item };
}

/** For `all` that failed, the first item to fail; for `exists` that held, the first to match. */
function decidingItems(node: ASTNode, result: boolean, scope: object): Evidence[] | undefined {
  if (node.op !== 'rcall' || node.args[0] !== (result ? 'exists' : 'all')) return undefined;
  const [, list, [variable, test]] = node.args;
  const items = valueOf(list, scope);
  if (variable?.op !== 'id' || !test || !Array.isArray(items)) return undefined;
  const holding = (item: unknown) => ({ ...scope, [variable.args]: item });
  return items
    .filter((item) => valueOf(test, holding(item)) === result)
    .slice(0, 1)
    .flatMap((item) => [identify(variable.args, item), ...gather(test, holding(item))]);
}

function gather(node: ASTNode, scope: object): Evidence[] {
  if (isLiteral(node)) return [];
  const value = valueOf(node, scope);
  const from = (parts: ASTNode[]) => parts.flatMap((part) => gather(part, scope));

  if (value === undefined) return from(childrenOf(node));
  if (CONNECTIVES.has(node.op)) {
    return from(childrenOf(node).filter((side) => valueOf(side, scope) === value));
  }
  if (node.op === 'list') return from(node.args);
  if (node.op === '?:') {
    const [test, yes, no] = node.args;
    return from([test, valueOf(test, scope) ? yes : no]);
  }
  if (typeof value === 'boolean' && TESTS.has(node.op)) {
    return decidingItems(node, value, scope) ?? from(childrenOf(node));
  }
  if (node.op === 'call' && node.args[0] === 'size') return from(node.args[1]);
  // A whole table would bury the point; its keys are what `in` looks at.
  return [{ name: serialize(node), value: isObject(value) ? Object.keys(value) : value }];
}

/** The values that made a rule come out as it did, leaving out the parts that had no say. */
export function evidenceFor(source: string, scope: object): Evidence[] {
  const found = gather(compile(source).ast, scope);
  return [...new Map(found.map((item) => [JSON.stringify(item), item])).values()];
}
