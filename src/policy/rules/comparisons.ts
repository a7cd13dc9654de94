import { serialize, type ASTNode } from '@marcbachmann/cel-js';
import { memo } from '../../base/memo.ts';
import { compile, evaluate, whileSeeing } from './cel.ts';

/** One test that a rule made, and the values on its two sides. */
export interface Comparison {
  /** Its place in the rule. */
  site: number;
  /** An operator such as `<=`, or a function such as `endsWith`. */
  test: string;
  left: unknown;
  right: unknown;
}

const OPERATORS = new Set(['==', '!=', '<', '<=', '>', '>=', 'in']);
export const TEXT_TESTS = new Set(['contains', 'startsWith', 'endsWith', 'matches', 'find']);

type Wrap = (test: string, left: string, right: string) => [string, string];

/** The library's own printer drops brackets that matter, as in `a - (b + c)`. */
function printed(node: ASTNode, wrap: Wrap = (_, left, right) => [left, right]): string {
  const print = (part: ASTNode) => printed(part, wrap);
  const list = (parts: ASTNode[]) => parts.map(print).join(', ');
  switch (node.op) {
    case 'value':
      return typeof node.args === 'number'
        ? node.args.toExponential().replace(/^(\d+)e/, '$1.0e')
        : serialize(node);
    case 'id':
      return node.args;
    case '.':
    case '.?':
      return `${print(node.args[0])}${node.op}${node.args[1]}`;
    case '[]':
    case '[?]':
      return `${print(node.args[0])}${node.op.slice(0, -1)}${print(node.args[1])}]`;
    case '!_':
    case '-_':
      return `(${node.op.charAt(0)}${print(node.args)})`;
    case 'list':
      return `[${list(node.args)}]`;
    case 'map':
      return `{${node.args.map(([key, value]) => `${print(key)}: ${print(value)}`).join(', ')}}`;
    case '?:':
      return `(${print(node.args[0])} ? ${print(node.args[1])} : ${print(node.args[2])})`;
    case 'call': {
      const [name, parts] = node.args;
      const [left, right] = parts;
      const isTest = TEXT_TESTS.has(name) && left && right;
      return `${name}(${isTest ? wrap(name, print(left), print(right)).join(', ') : list(parts)})`;
    }
    case 'rcall': {
      const [name, receiver, parts] = node.args;
      const sides: [string, string] = [print(receiver), list(parts)];
      const [left, right] =
        TEXT_TESTS.has(name) && parts.length === 1 ? wrap(name, ...sides) : sides;
      return `${left}.${name}(${right})`;
    }
    default: {
      const sides: [string, string] = [print(node.args[0]), print(node.args[1])];
      return `(${(OPERATORS.has(node.op) ? wrap(node.op, ...sides) : sides).join(` ${node.op} `)})`;
    }
  }
}

function conjuncts(node: ASTNode): ASTNode[] {
  return node.op === '&&' ? node.args.flatMap(conjuncts) : [node];
}

/** The parts of a rule that must all hold. */
export const clausesOf = memo((source) =>
  conjuncts(compile(source).ast).map((node) => printed(node)),
);

const instrumented = memo((source) => {
  const tests: string[] = [];
  const rule = printed(compile(source).ast, (test, left, right) => {
    const site = tests.push(test) - 1;
    return [`seen(${site}, false, ${left})`, `seen(${site}, true, ${right})`];
  });
  return { tests, rule };
});

export const hasComparisons = (source: string) => instrumented(source).tests.length > 0;

/** Runs a rule, and notes each test that it makes on the way. If it throws, it has no `value`. */
export function comparisonsIn(source: string, scope: object) {
  const { tests, rule } = instrumented(source);
  const comparisons: Comparison[] = [];
  // A method's argument is worked out before its receiver, so either side may come first.
  const waiting = new Map<number, { isRight: boolean; value: unknown }>();
  function see(site: number, isRight: boolean, given: unknown): void {
    const value = typeof given === 'bigint' ? Number(given) : given;
    const other = waiting.get(site);
    if (other?.isRight !== !isRight) return void waiting.set(site, { isRight, value });
    waiting.delete(site);
    const [left, right] = isRight ? [other.value, value] : [value, other.value];
    comparisons.push({ site, test: tests[site] ?? '', left, right });
  }
  try {
    return { value: whileSeeing(see, () => evaluate(rule, scope)), comparisons };
  } catch {
    return { value: undefined, comparisons };
  }
}
