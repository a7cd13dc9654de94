import type { ASTNode } from '@marcbachmann/cel-js';

export function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === 'value' || node.op === 'id') return [];
  const parts: unknown[] = [node.args].flat(2);
  return parts.filter((part): part is ASTNode => typeof part === 'object');
}

export function descendants(node: ASTNode): ASTNode[] {
  return [node, ...childrenOf(node).flatMap(descendants)];
}
