import type { RE2JS } from 're2js';
import { memo } from '../../base/memo.ts';

/** Syntax that JavaScript either refuses or silently reads as plain letters. */
const RE2_ONLY = /\[:\^?[a-z]+:\]|\\[pPAzQ]|\\x\{|\(\?(?:[imsU-]+[:)]|P<)/;

let re2: typeof RE2JS | undefined;

/** `with-re2.ts` calls this. RE2 is large, so a page fetches it only for rules that need it. */
export function provideRe2(library: typeof RE2JS): void {
  re2 = library;
}

/** Whether some rules, given as any text that holds them, may need RE2. */
export const mayNeedRe2 = (rules: string) => /\bmatches\b/.test(rules) || RE2_ONLY.test(rules);

function inRe2(pattern: string, ignoresCase: boolean): RE2JS {
  if (!re2) throw new Error('The pattern library is not loaded');
  return re2.compile(pattern, ignoresCase ? re2.CASE_INSENSITIVE : 0);
}

const isRe2Only = (pattern: string) => RE2_ONLY.test(pattern.replaceAll('\\\\', ''));

const testerFor = memo((pattern): ((text: string) => boolean) => {
  try {
    const compiled = inRe2(pattern, false);
    return memo((text) => compiled.test(text));
  } catch (error) {
    // Lookarounds and back-references are JavaScript's alone. A mix of the two would be misread.
    if (!re2 || isRe2Only(pattern)) throw error;
    const compiled = new RegExp(pattern);
    return (text) => compiled.test(text);
  }
});

/** CEL's `matches`: whether an RE2 pattern occurs anywhere in the text. */
export const matches = (text: string, pattern: string) => testerFor(pattern)(text);

const finderFor = memo((pattern): ((text: string) => string[]) => {
  if (!isRe2Only(pattern)) {
    const compiled = new RegExp(pattern, 'gi');
    return (text) => [...(text.match(compiled) ?? [])];
  }
  const compiled = inRe2(pattern, true);
  return (text) => {
    const found = [];
    for (const matcher = compiled.matcher(text); matcher.find();) found.push(matcher.group() ?? '');
    return found;
  };
});

/** Every match, in any letter case. */
export const find = (text: string, pattern: string) => finderFor(pattern)(text);
