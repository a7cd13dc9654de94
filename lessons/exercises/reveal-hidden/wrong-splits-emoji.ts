import type { Flag, Revealed } from './api.ts';

const INVISIBLE: [Flag, RegExp][] = [
  ['zero-width', /[\u200B-\u200D\u2060\uFEFF]/u],
  ['bidi', /[\u202A-\u202E\u2066-\u2069]/u],
  ['tag', /[\u{E0000}-\u{E007F}]/u],
];
const HIDDEN_HTML = /<!--|<[a-z][^>]*(display\s*:\s*none|visibility\s*:\s*hidden)/i;

export function reveal(input: string): Revealed {
  const flags = new Set<Flag>();

  const visible = input.replace(/\P{ASCII}/gu, (character) => {
    const kind = INVISIBLE.find(([, pattern]) => pattern.test(character));
    if (!kind) return character;
    flags.add(kind[0]);
    return '';
  });

  const text = visible.normalize('NFC');
  if (HIDDEN_HTML.test(text)) flags.add('hidden-html');
  return { text, flags: [...flags] };
}
