import type { ASTNode } from '@marcbachmann/cel-js';
import { compile } from './cel.ts';

export function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === 'value' || node.op === 'id') return [];
  const parts: unknown[] = [node.args].flat(2);
  return parts.filter((part): part is ASTNode => typeof part === 'object');
}

function descendants(node: ASTNode): ASTNode[] {
  return [node, ...childrenOf(node).flatMap(descendants)];
}

export function nodesIn(source: string): ASTNode[] {
  return descendants(compile(source).ast);
}

export function mentions(source: string, variable: string): boolean {
  return nodesIn(source).some((node) => node.op === 'id' && node.args === variable);
}
