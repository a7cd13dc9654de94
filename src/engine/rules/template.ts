import { tidy } from '../segments.ts';
import { evaluate } from './cel.ts';

const SLOT = /\{\{(.+?)\}\}/gs;

export function rulesInTemplate(template: string): string[] {
  return [...template.matchAll(SLOT)].map(([, source = '']) => source.trim());
}

/** Fills each `{{ … }}` once, so braces inside a value stay text. A slot that throws shows "?". */
export function fill(template: string, scope: object): string {
  return template.replace(SLOT, (_, source: string) => {
    try {
      return [evaluate(source.trim(), scope)].flat().map(tidy).join(', ');
    } catch {
      return '?';
    }
  });
}
