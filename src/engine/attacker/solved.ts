import type { ASTNode } from '@marcbachmann/cel-js';

/** An expression as `slope × x + offset`, where x is whatever in it is not a plain number. */
type Line = [slope: number, offset: number];

function lineOf(node: ASTNode): Line {
  if (node.op === 'value' && ['number', 'bigint'].includes(typeof node.args))
    return [0, Number(node.args)];
  if (node.op !== '+' && node.op !== '-' && node.op !== '*' && node.op !== '/') return [1, 0];
  const [[a, b], [c, d]] = [lineOf(node.args[0]), lineOf(node.args[1])];
  if (a !== 0 && c !== 0) return [1, 0];
  if (node.op === '*') return [a * d + c * b, b * d];
  if (node.op === '/') return c === 0 ? [a / d, b / d] : [1, 0];
  return node.op === '+' ? [a + c, b + d] : [a - c, b - d];
}

/**
 * The limit that a test such as `stored * 1.2 <= 400` puts on its unknown. A number may be stored by
 * one call and tested in the next, where asking the gateway can no longer move it.
 */
export function limitsIn(node: ASTNode): number[] {
  if (
    node.op !== '<' &&
    node.op !== '<=' &&
    node.op !== '>' &&
    node.op !== '>=' &&
    node.op !== '=='
  )
    return [];
  const [[a, b], [c, d]] = [lineOf(node.args[0]), lineOf(node.args[1])];
  const limit = (d - b) / (a - c);
  return (a === 0) !== (c === 0) && Number.isFinite(limit)
    ? [Number.isInteger(limit) ? limit : Math.floor(limit)]
    : [];
}
