import { Environment } from '@marcbachmann/cel-js';
import { memo } from '../../base/memo.ts';
import { decodedRuns } from '../encodings.ts';
import { findLinks } from '../links/find.ts';
import { resolveAddress } from '../links/resolve.ts';
import { valuesAt } from '../values.ts';
import { OwnFunction } from './own-function.ts';
import { find, matches } from './patterns.ts';
import { plainText } from './plain-text.ts';
import { descendants } from './syntax-tree.ts';

/** The library's own `matches` cannot be replaced, so a rule is run with this in its place. */
const RE2_MATCHES = 'matchesRe2';

type See = (site: number, isRight: boolean, value: unknown) => void;
let see: See | undefined;

const environment = new Environment({
  unlistedVariablesAreDyn: true,
  homogeneousAggregateLiterals: false,
  enableOptionalTypes: true,
})
  .registerType('OwnFunction', OwnFunction)
  .registerFunction('OwnFunction.run(list): dyn', (guard: OwnFunction, args: unknown[]) =>
    guard.run(args),
  )
  .registerFunction('links(string, string): list', findLinks)
  .registerFunction('host(string): string', (url: string) => resolveAddress(url, '').host)
  .registerFunction('plain(string): string', memo(plainText))
  .registerFunction('decoded(string): list', decodedRuns)
  .registerFunction('find(string, string): list', find)
  .registerFunction('matches(string, string): bool', matches)
  .registerFunction(`string.${RE2_MATCHES}(string): bool`, matches)
  .registerFunction(
    'seen(int, bool, dyn): dyn',
    (site: bigint, isRight: boolean, value: unknown) => {
      see?.(Number(site), isRight, value);
      return value;
    },
  )
  .registerFunction('valuesAt(dyn, string): list', valuesAt)
  .registerFunction('first(list, dyn): list', (items: unknown[], count: number | bigint) =>
    items.slice(0, Math.max(0, Number(count))),
  )
  .registerFunction('sum(list): double', (numbers: (number | bigint)[]) =>
    numbers.reduce<number>((total, each) => total + Number(each), 0),
  );

function remainder(a: number, b: number): number {
  if (b === 0) throw new Error('modulo by zero');
  return a % b;
}

// CEL refuses to mix 1 with 1.0, and YAML and JSON cannot tell them apart. Every number from a
// scenario or a call stays a double, and these let a rule write `amount + 1` all the same.
const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': remainder,
};
for (const [sign, apply] of Object.entries(ARITHMETIC)) {
  const mixed = (a: number | bigint, b: number | bigint) => apply(Number(a), Number(b));
  environment.registerOperator(`double ${sign} int: double`, mixed);
  environment.registerOperator(`int ${sign} double: double`, mixed);
}

environment
  .registerOperator('double % double: double', remainder)
  .registerOperator('double == int', (a: number, b: bigint) => a === Number(b));

/** A rule as it was written, for reading and checking. */
export const compile = memo((source) => environment.parse(source));

const runnable = memo((source) => {
  if (!source.includes('matches')) return compile(source);
  const parsed = environment.parse(source);
  for (const node of descendants(parsed.ast))
    if (node.op === 'rcall' && node.args[0] === 'matches') Object.assign(node.args, [RE2_MATCHES]);
  return parsed;
});

function plain(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  return Array.isArray(value) ? value.map(plain) : value;
}

/** Throws if the rule does. */
export function evaluate(source: string, scope: object): unknown {
  return plain(runnable(source)(scope));
}

/** Throws if the rule does, or gives anything but true or false. */
export function holds(source: string, scope: object): boolean {
  const result: unknown = runnable(source)(scope);
  if (typeof result !== 'boolean') throw new Error('The rule did not give true or false');
  return result;
}

/** For `comparisons.ts`, which rewrites a rule so that each value it tests goes through `seen`. */
export function whileSeeing<T>(watcher: See, work: () => T): T {
  see = watcher;
  try {
    return work();
  } finally {
    see = undefined;
  }
}

/** An error from a rule, in one line. */
export function faultOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return 'summary' in error ? String(error.summary) : error.message;
}
