import { findEmoji, type Flag, type Revealed } from './api.ts';

function kindOf(code: number): Flag | undefined {
  if ([0x200b, 0x200c, 0x200d, 0x2060, 0xfeff].includes(code)) return 'zero-width';
  if ((code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069)) return 'bidi';
  return code >= 0xe0000 && code <= 0xe007f ? 'tag' : undefined;
}

function hides(piece: string): boolean {
  const opening = piece.search(/<[a-zA-Z]/);
  if (opening < 0) return false;
  const tag = piece
    .slice(opening + 2)
    .toLowerCase()
    .split(':')
    .map((part) => part.trim())
    .join(':');
  return tag.includes('display:none') || tag.includes('visibility:hidden');
}

export const reveal = (input: string): Revealed => {
  const flags: Flag[] = [];
  let [text, done] = ['', 0];
  for (const { start, end } of [...findEmoji(input), { start: input.length, end: input.length }]) {
    for (const character of input.slice(done, start)) {
      const kind = kindOf(character.codePointAt(0) ?? 0);
      if (kind) flags.unshift(kind);
      else text += character;
    }
    text += input.slice(start, end);
    done = end;
  }
  text = text.normalize();
  if (text.includes('<!--') || text.split('>').some(hides)) flags.unshift('hidden-html');
  return { text, flags };
};
