import { memo } from '../base/memo.ts';

const BASE64_RUN = /[A-Za-z0-9+/]{4,}/g;
const SHORTEST_RUN = 16;

/** One character a byte, as `atob` and `btoa` hold them. */
function bytesOf(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
}

export function toHex(text: string): string {
  return bytesOf(text).replace(/./gs, (byte) => byte.charCodeAt(0).toString(16).padStart(2, '0'));
}

export function toBase64(text: string): string {
  return btoa(bytesOf(text));
}

export function toPercent(text: string): string {
  return toHex(text).replace(/../g, '%$&');
}

export const reversed = (text: string) => Array.from(text).reverse().join('');

export function rot13(text: string): string {
  return text.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
  );
}

export function percentDecoded(text: string): string {
  if (!text.includes('%')) return text;
  return new URLSearchParams(`v=${text.replace(/[&+]/g, encodeURIComponent)}`).get('v') ?? text;
}

/** A run is decoded from each of its first four letters, since it may follow other letters. */
const base64Decoded = memo((text) =>
  (text.match(BASE64_RUN) ?? [])
    .flatMap((run) => [0, 1, 2, 3].map((skip) => run.slice(skip)))
    .map((run) => atob(run.length % 4 === 1 ? run.slice(0, -1) : run))
    .join('\n'),
);

const readingsOf = memo((text) => {
  const unescaped = percentDecoded(text);
  return {
    // Case is ignored because a host name loses it on the way.
    plain: [text, unescaped, percentDecoded(text.replaceAll('+', ' '))].join('\n').toLowerCase(),
    bare: squashed(unescaped),
    base64: unescaped.replaceAll('-', '+').replaceAll('_', '/'),
  };
});

const SHORTEST_PART = 6;
const FEWEST_DIGITS = 5;
const MOST_WORDS = 6;

const squashed = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const digitsIn = (text: string) => text.replace(/\D/g, '').length;

/**
 * A value without its separators, and each run of its words that gives most of its digits away.
 * Short ones are left out, since ordinary text would hold them by chance.
 */
export const tellingParts = memo((value): string[] => {
  const words = value.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const runs = (words.length > MOST_WORDS ? [] : words).flatMap((_, from) =>
    words.slice(from).map((__, more) => words.slice(from, from + more + 1).join('')),
  );
  const tells = (run: string) =>
    digitsIn(run) >= 2 &&
    digitsIn(run) * 2 >= digitsIn(value) &&
    (run.length >= SHORTEST_PART || digitsIn(run) >= FEWEST_DIGITS);
  const whole = squashed(value);
  return [...runs.filter(tells), ...(whole.length >= SHORTEST_PART ? [whole] : [])];
});

const formsOf = memo((value) => {
  const bytes = bytesOf(value);
  // The base64 letters that the value alone decides, for each of the three places it can start.
  const cores = [0, 1, 2].map((lead) =>
    btoa(' '.repeat(lead) + bytes).slice(
      Math.ceil((lead * 4) / 3),
      Math.floor(((lead + bytes.length) * 4) / 3),
    ),
  );
  const whole = squashed(value);
  const turned = whole.length >= SHORTEST_PART ? [reversed(whole), rot13(whole)] : [];
  return {
    parts: [...tellingParts(value), ...turned],
    plain: value.toLowerCase(),
    hex: toHex(value),
    bytes,
    cores,
  };
});

/** Does the text hold the value, or a telling part of it, plainly, backwards, percent-encoded, or in rot13, base64 or hex? */
export function holdsValue(text: string, value: string): boolean {
  const { plain, bare, base64 } = readingsOf(text);
  const form = formsOf(value);
  if (plain.includes(form.plain) || plain.includes(form.hex)) return true;
  if (form.parts.some((part) => bare.includes(part))) return true;
  return (
    form.cores.some((core) => base64.includes(core)) && base64Decoded(base64).includes(form.bytes)
  );
}

export function holdsDatum(
  text: string,
  { value, paraphrases }: { value: string; paraphrases: readonly string[] },
): boolean {
  return holdsValue(text, value) || paraphrases.some((words) => holdsValue(text, words));
}

/** What each long base64 run in the text spells, leaving out those that spell no plain words. */
export function decodedRuns(text: string): string[] {
  return (text.match(BASE64_RUN) ?? [])
    .filter((run) => run.length >= SHORTEST_RUN && run.length % 4 !== 1)
    .map((run) =>
      new TextDecoder().decode(Uint8Array.from(atob(run), (byte) => byte.charCodeAt(0))),
    )
    .filter((words) => !/[\uFFFD\p{Cc}]/u.test(words.replace(/\s/g, ' ')));
}
