import { layers } from 'content:retry';
import { product } from '../../teaching/retry.ts';
import { readChance, readCount, type Typed } from '../../ui/numbers.ts';

export const MOST_ATTEMPTS = 1e9;

export interface RetrySettings {
  chance: number;
  /** One for each shared layer, in order. A lesson may use fewer. */
  factors: readonly number[];
  attempts: number;
}

export const DEFAULTS: RetrySettings = {
  chance: 0.3,
  factors: layers.map(({ factor }) => factor),
  attempts: 30,
};

export function layeredChance({ chance, factors }: RetrySettings): number {
  return chance * product(factors);
}

function paramsOf({ chance, factors, attempts }: RetrySettings): [string, string][] {
  const each = layers.map(({ id }, index): [string, string] => [id, String(factors[index])]);
  return [['chance', String(chance)], ...each, ['attempts', String(attempts)]];
}

export function encodeSettings(settings: RetrySettings): string {
  const usual = new Map(paramsOf(DEFAULTS));
  return new URLSearchParams(
    paramsOf(settings).filter(([name, value]) => usual.get(name) !== value),
  ).toString();
}

export function decodeSettings(query: string): { settings: RetrySettings; problems: string[] } {
  const given = new URLSearchParams(query.toLowerCase());
  const known = new Map(paramsOf(DEFAULTS));
  const problems = [...given.keys()]
    .filter((name) => !known.has(name))
    .map((name) => `the unknown part "${name}"`);
  function read(name: string, reader: (text: string) => Typed): number {
    const usual = Number(known.get(name));
    const typed = reader(given.get(name) ?? String(usual));
    if ('value' in typed) return typed.value;
    problems.push(`the value of "${name}"`);
    return usual;
  }
  const settings = {
    chance: read('chance', readChance),
    factors: layers.map(({ id }) => read(id, readChance)),
    attempts: read('attempts', (text) => readCount(text, MOST_ATTEMPTS)),
  };
  return { settings, problems };
}
