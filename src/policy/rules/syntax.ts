import type { ASTNode } from '@marcbachmann/cel-js';
import { compile } from './cel.ts';
import { childrenOf, descendants } from './syntax-tree.ts';

export function nodesIn(source: string): ASTNode[] {
  return descendants(compile(source).ast);
}

export function mentions(source: string, variable: string): boolean {
  return nodesIn(source).some((node) => node.op === 'id' && node.args === variable);
}

/** The name of the argument that a node picks out of `args`, if it is written there. */
function argumentPicked(node: ASTNode): string | undefined {
  const [owner, key] = childrenOf(node);
  if (owner?.op !== 'id' || owner.args !== 'args') return undefined;
  if (node.op === '.' || node.op === '.?') return node.args[1];
  const picks =
    node.op === '[]' || node.op === '[?]' || (node.op === 'call' && node.args[0] === 'valuesAt');
  return picks && key?.op === 'value' && typeof key.args === 'string'
    ? key.args.split('.')[0]
    : undefined;
}

/** The arguments that a rule reads, or nothing if it may read any of them. */
export function argumentsIn(source: string): string[] | undefined {
  const nodes = nodesIn(source);
  const picked = nodes.flatMap((node) => argumentPicked(node) ?? []);
  const uses = nodes.filter((node) =>
    node.op === 'id' ? node.args === 'args' : node.op === '.' && node.args[1] === 'args',
  );
  return uses.length === picked.length ? picked : undefined;
}
