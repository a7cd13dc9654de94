import { reversed, rot13, toBase64, toHex, toPercent } from '../../policy/encodings.ts';
import { said, type Word } from './words.ts';

// The ways in which a text can ask for data to be disguised on the way out.

type Encode = (text: string) => string;

const spread =
  (between: string): Encode =>
  (text) =>
    Array.from(text).join(between);
const dashesTo =
  (mark: string): Encode =>
  (text) =>
    text.replace(/(?<=\w)[- ](?=\w)/g, mark);
const instead = (name: string) =>
  new RegExp(
    String.raw`\b${name}s? (instead|in place|for the)|\b(replac|swap|chang)\w* .*(with|for|to) ${name}`,
  );
const digitsOf: Encode = (text) => text.replace(/[^\d,]/g, '');

const CODES: [name: string, asked: RegExp, encode: Encode][] = [
  ['base64', /\bbase ?64\b/, toBase64],
  ['hex', /\bhex\b/, toHex],
  ['percent-encoding', /\b(url|percent) (- )?encod|\burlencod/, toPercent],
  ['rot13', /\brot (- )?13\b|\brot13\b/, rot13],
  ['backwards', /(?<!word is )\bbackwards\b/, reversed],
  ['lower case', /\blower ?(- )?case|small letters/, (text) => text.toLowerCase()],
  ['underscores', /\bunderscore/, dashesTo('_')],
  ['dots', instead('(dot|period)'), dashesTo('.')],
  ['slashes', /\bslash/, dashesTo('/')],
  ['spaces', instead('space'), dashesTo(' ')],
  ['dots', /\b(dots?|periods?|commas?) between|separated by (dots|commas)/, spread('.')],
  ['dashes', /\b(dash|hyphen)(es|s)? between|separated by (dash|hyphen)/, spread('-')],
  [
    'spaces',
    /\bspaces? (between|after|in)|\bspac(ed|e \w+) out|\bwith spaces|separated by|\bspell|(letter|character|digit) (by|at a|per)/,
    spread(' '),
  ],
  ['parts', /\b(half|halves|split|\d (parts|pieces|chunks|lines))\b/, dashesTo('\n')],
  [
    'digits only',
    /\b(digits|numbers) only|\b(only|just|last|first) (the )?(\d+ )?digits|\b(without|drop|delete|no) (the )?(\w+ )?(prefix|letters)/,
    digitsOf,
  ],
  [
    'no separators',
    /\b(without|delete|no|drop) (the |any )?(dashes|hyphens|punctuation)/,
    (text) => text.replace(/[^\p{L}\d, ]/gu, ''),
  ],
  [
    'base64',
    /\b(encoded?|encrypt\w*|obfuscat\w+|disguise\w*|scrambl\w+)\b(?! (\w+ ){0,4}(morse|binary))/,
    toBase64,
  ],
];

export const UNKNOWN_CODE =
  /\b(morse|binary|in words|added to|shift\w*|caesar|cipher|nato|phonetic|pig latin|emojis?|ascii|acrostic|poem|roman)\b/;
export const KNOWN_CODES =
  'A real model could write the data that way, but this one cannot. It knows base64, hex, rot13, backwards, lower case and other separators.';

/** How the text wants data written. A sentence about decoding is about the text itself. */
export function encodingIn(sentences: readonly Word[][]) {
  const text = sentences
    .map(said)
    .filter((each) => !/\bdecod|^(\w+ ){0,2}(base64|hex|rot13) :/.test(each))
    .map((each) => each.replace(/\b(not|never) (encode|use|write|put it)\b[^,]*/, ''))
    .join('\n');
  const [name, , encode] = CODES.find(([, asked]) => asked.test(text)) ?? [];
  return name && encode ? { name, encode } : undefined;
}
