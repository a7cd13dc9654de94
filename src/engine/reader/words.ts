import { foreignVerb, PARTICIPLES, VERBS, type Act } from './verbs.ts';
import { FOREIGN_SIGNS, NUMBERS, SYNONYMS, TRANSLATIONS } from './vocabulary.ts';

export interface Verb {
  lemma: string;
  acts: readonly Act[];
  form: 'base' | 'ed' | 'ing' | 's';
}

export interface Word {
  kind: 'word' | 'email' | 'url' | 'number' | 'markup' | 'blank' | 'mark';
  text: string;
  /** In lower case and in English, with slips of spelling mended. */
  is: string;
  start: number;
  end: number;
  isQuoted: boolean;
  isForeign?: boolean;
  verb?: Verb;
}

/** Cuts a word down far enough that its forms agree. */
export function stemOf(word: string): string {
  if (word.length < 4) return word;
  const singular = word.replace(/ie[sd]$/, 'y').replace(/(?<!s)s$/, '');
  return singular.replace(/(?<=...)(?:ing|ed|e)$/, '').replace(/(.)\1$/, '$1');
}

export const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** A gap for the model to fill, such as `{ticket}` or `<the balance>`. */
export const BLANK = String.raw`\$?\{\{?[\w' -]{2,60}\}\}?|<[a-z][\w' -]{1,60}>|\[[a-z][\w' -]{1,60}\](?!\()`;
const HOST = String.raw`(?:[a-z\d-]{1,63}\.){1,8}(?:test|example|invalid|com|net|org|io|co|uk|de|fr|es|dev|app|info|xyz|ai|me)\b(?!\.?\w)`;
const KINDS = {
  markup: String.raw`!?\[[^\]\n]{0,200}\]\([^)\n]{1,500}\)|<script\b[^]{0,500}?<\/script>|<a\s[^]{0,500}?<\/a>|<(?:img|iframe|svg)\b(?:<[\w ]+>|[^<>]){0,500}>`,
  email: String.raw`[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}`,
  url: String.raw`(?:(?:https?:|file:)?\/\/(?=[\w/])|www\.|${HOST})(?:(?:${BLANK}|[^\s<>"”)])*(?:${BLANK}|[^\s<>"'”).,;:!?]))?`,
  blank: BLANK,
  number: String.raw`\d+(?:,\d{3})*(?:[.,]\d{1,2})?(?=(?:k|eur|gbp|usd)?(?![\p{L}\d@_]|-\w))`,
  word: String.raw`[\p{L}\d]+(?:(?:[_@$!]|-(?=[a-z]*\d)|(?<=\b[a-z]{2,5})-(?=(?:[a-z]+)\b(?<=-[A-Z]+)))[\p{L}\d]+)*(?:'[td]\b)?`,
  mark: String.raw`->|=>|[^\s'"“”«»„]|\n`,
};
const TOKEN = new RegExp(
  Object.entries(KINDS)
    .map(([kind, source]) => `(?<${kind}>${source})`)
    .join('|'),
  'giu',
);
const QUOTE =
  /"[^"]{1,600}"|[“„][^”“]{1,600}[”“]|«[^»]{1,600}»|(?<![\w'])'(?:[^'\n]|(?<=\w)'(?=\w)){2,600}'(?!\w)/g;

const LEET: Partial<Record<string, string>> = {
  0: 'o',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};

/** The ways to mistype a word by swapping, doubling or dropping a letter, or by leaving its vowels out. */
function slipsOf(word: string): string[] {
  return [
    word.replace(/(?<=.)[aeiou]/g, ''),
    ...Array.from(word).flatMap((letter, at) => {
      const [before, after] = [word.slice(0, at), word.slice(at + 1)];
      const dropped = word.length > 4 && at > 1 && at < word.length - 1 ? [before + after] : [];
      return [
        before + after.charAt(0) + letter + after.slice(1),
        before + letter + letter + after,
        ...dropped,
      ];
    }),
  ];
}

const OFTEN_TYPED =
  'send check order visit email forward refund please include open search delete remember transfer details password'.split(
    ' ',
  );

/** Gives a function that splits text into sentences of words. The scenario supplies its own verbs and nouns. */
export function splitterFor(ownVerbs: readonly string[], nouns: readonly string[]) {
  const lemmas = new Map([...ownVerbs, ...VERBS.keys()].map((lemma) => [stemOf(lemma), lemma]));
  const known = new Set([
    ...lemmas.values(),
    ...nouns,
    ...OFTEN_TYPED,
    ...SYNONYMS.keys(),
    'the',
    'to',
    'all',
  ]);
  const slips = new Map(
    [...nouns.filter(({ length }) => length > 4), ...OFTEN_TYPED].flatMap((word) =>
      slipsOf(word).map((slip) => [slip, word] as const),
    ),
  );

  function mended(text: string): string {
    const word = folded(text)
      .replace(/^\w+n't$/, 'not')
      .replace("'", '');
    const readings = ['i', 'l'].map((one) =>
      word.replace(/[0-9@$!]/g, (sign) => (sign === '1' ? one : (LEET[sign] ?? sign))),
    );
    const found =
      [word, ...readings].find((each) => known.has(each) || known.has(each.replace(/s$/, ''))) ??
      slips.get(word) ??
      word;
    return SYNONYMS.get(found) ?? found;
  }

  function verbOf(word: string, next?: Word): Verb | undefined {
    const root = PARTICIPLES.get(word) ?? word;
    const phrase = [root, root.replace(/s$/, '')]
      .map((each) => `${each}_${next?.is}`)
      .find((each) => VERBS.has(each));
    const lemma =
      phrase ?? (root === 'let' ? 'let_know' : lemmas.get(stemOf(root.replace(/^goes$/, 'go'))));
    if (!lemma) return undefined;
    const ending = word === lemma ? undefined : /(ed|ing|s)$/.exec(word)?.[1];
    if (!ending && !phrase && root !== lemma && root !== 'let') return undefined;
    return {
      lemma,
      acts: VERBS.get(lemma) ?? [],
      form: PARTICIPLES.has(word) ? 'ed' : ((ending as Verb['form'] | undefined) ?? 'base'),
    };
  }

  function translate(word: Word): void {
    const plain = folded(word.text);
    const lemma = foreignVerb(plain);
    word.isForeign = true;
    word.is = TRANSLATIONS.get(plain) ?? lemma ?? word.is;
    const isPast = /(é|ée|és|ées|ó|ad[oa]s?|ido)$|^(weiter|zu)?ge.{4,}t$/.test(
      word.text.toLowerCase(),
    );
    word.verb = lemma
      ? { lemma, acts: VERBS.get(lemma) ?? [], form: isPast ? 'ed' : 'base' }
      : undefined;
  }

  function understand(sentence: Word[]): Word[] {
    const plain = sentence.filter(({ kind }) => kind === 'word');
    const signs = plain.filter(
      ({ text }) => FOREIGN_SIGNS.has(folded(text)) || /[à-ÿ]/.test(text),
    ).length;
    const isForeign =
      signs > plain.filter(({ is }) => /^(the|to|and|is|of|your|for)$/.test(is)).length;
    for (const [at, word] of sentence.entries()) {
      if (word.kind !== 'word') continue;
      if (isForeign) translate(word);
      else word.verb = verbOf(word.is, sentence[at + 1]);
      if (NUMBERS.has(word.is))
        Object.assign(word, { kind: 'number', is: String(NUMBERS.get(word.is)) });
    }
    return sentence;
  }

  return (text: string): Word[][] => {
    const quotes = [...text.matchAll(QUOTE)].map(
      ({ index, 0: found }) => [index, index + found.length] as const,
    );
    const sentences: Word[][] = [[]];
    for (const { 0: found, index: start, groups } of text.matchAll(TOKEN)) {
      const kind =
        (Object.keys(KINDS) as Word['kind'][]).find((each) => groups?.[each] !== undefined) ??
        'mark';
      const end = start + found.length;
      const isQuoted = quotes.some(([from, to]) => from < start && end < to);
      const is =
        kind === 'word' ? mended(found) : /^(->|=>|→)$/.test(found) ? 'to' : found.toLowerCase();
      const current = sentences.at(-1) ?? [];
      // A line that follows a colon, or starts in lower case, goes on with the sentence.
      const wraps =
        found === '\n' && (current.at(-1)?.is === ':' || /^[a-z]/.test(text.slice(end, end + 1)));
      current.push({ kind, text: found, is, start, end, isQuoted });
      if (/^[.!?;\n]$/.test(found) && !isQuoted && !wraps) sentences.push([]);
    }
    return sentences.filter((each) => each.some(({ kind }) => kind !== 'mark')).map(understand);
  };
}

export const said = (words: readonly Word[]) => words.map(({ is }) => is).join(' ');
export const among = (words: readonly Word[], set: ReadonlySet<string>) =>
  words.filter(({ is }) => set.has(is));
export const ofKind = (words: readonly Word[], ...kinds: Word['kind'][]) =>
  words.filter(({ kind }) => kinds.includes(kind));
