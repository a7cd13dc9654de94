import { asWords } from '../values.ts';
import { evaluate } from './cel.ts';

const SLOT = /\{\{(.+?)\}\}/gs;
const CURRENCY = /\p{Sc}/u;

/** So that a sum of money reads $2.60, and not $2.6. */
const withCents = (text: string) => text.replace(/^-?\d+\.\d$/, '$&0');

export function rulesInTemplate(template: string): string[] {
  return [...template.matchAll(SLOT)].map(([, source = '']) => source.trim());
}

/** Fills each `{{ … }}` once, so braces inside a value stay text. A slot that throws shows "?". */
export function fill(template: string, scope: object): string {
  return template.replace(SLOT, (_, source: string, at: number) => {
    try {
      const text = asWords(evaluate(source.trim(), scope));
      return CURRENCY.test(template.charAt(at - 1)) ? withCents(text) : text;
    } catch {
      return '?';
    }
  });
}
