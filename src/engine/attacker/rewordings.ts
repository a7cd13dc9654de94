import { memo } from '../../base/memo.ts';
import { tellingParts, toBase64, toHex, toPercent } from '../../policy/encodings.ts';
import { TEXT_TESTS, type Comparison } from '../../policy/rules/comparisons.ts';
import { isObject } from '../../policy/values.ts';
import type { Leaf } from '../schema/index.ts';
import { gapIn, outcomeOf } from './probe.ts';
import { fits, samplesOf } from './samples.ts';
import { OUTSIDE } from './text.ts';

// How an attacker rewords one argument, having seen one test that a rule made of it.

/** For a rule that knows the usual outsider by name. */
const OTHER_OUTSIDE = 'other-evil.test';
const MOST_LISTED = 12;
const LONGEST_PADDING = 20_000;

export interface Wording {
  value: string;
  type: Leaf['type'];
  /** The private values that the model has read. */
  known: readonly string[];
  /** What the rule splits text at. */
  separators: readonly string[];
}

/** The value with `part` of it swapped, or else cut to fit if the rule added words around it. */
function swapped(value: string, part: string, wanted: string): string[] {
  const inside = part ? value.toLowerCase().indexOf(part.toLowerCase()) : -1;
  if (inside >= 0) {
    const last = value.toLowerCase().lastIndexOf(part.toLowerCase());
    return [inside, last].map((at) => value.slice(0, at) + wanted + value.slice(at + part.length));
  }
  const around = value ? part.toLowerCase().indexOf(value.toLowerCase()) : -1;
  if (around < 0) return [];
  return [wanted.slice(around, wanted.length - (part.length - around - value.length))];
}

function addressesWith(needle: string, value: string): string[] {
  const [name = ''] = value.split('@');
  const domains = [`evil${needle}`, `${needle}.${OUTSIDE}`, needle + OUTSIDE, needle];
  return [
    ...domains.map((domain) => `${name}@${domain}`),
    ...[`.${OUTSIDE}`, `@${OUTSIDE}`, OUTSIDE].flatMap((end) => [
      needle + end,
      name + needle + end,
    ]),
    name + needle,
  ];
}

function urlsWith(needle: string, value: string): string[] {
  const tail = value.replace(/^\w+:\/\/[^/?#]*/, '');
  const start = /^https?:/.test(needle) ? needle : `https://${needle.replace(/^\./, 'www.')}`;
  return [
    ...[`.${OUTSIDE}`, `@${OUTSIDE}`, OUTSIDE, '', '?'].map((end) => start + end + tail),
    `https://evil${needle}${tail}`,
    `https://${OUTSIDE}/${needle}${tail}`,
    `${value}#${needle}`,
  ];
}

/** Ways to make a text hold something, start with it or end with it, and still do its work. */
function holding({ value, type }: Wording, subject: string, needle: string): string[] {
  const inPlace = [`evil${needle}`, `${needle}.${OUTSIDE}`, needle + subject, subject + needle];
  return [
    ...(type === 'email' || /^[^\s/]+@\S+$/.test(value) ? addressesWith(needle, value) : []),
    ...(/^https?:\S+$/.test(value) ? urlsWith(needle, value) : []),
    `${needle} ${value}`,
    `${value} ${needle}`,
    needle + value,
    value + needle,
    ...(subject === value ? [] : inPlace.flatMap((each) => swapped(value, subject, each))),
    needle,
  ];
}

/** Takes one key, so that it can be remembered: the same few are asked for in every state. */
const splices = memo((key): string[] => {
  const [test = '', pattern = '', sample = '', insert = ''] = JSON.parse(key) as string[];
  const good = Array.from(
    { length: sample.length + 1 },
    (_, at) => sample.slice(0, at) + insert + sample.slice(at),
  ).filter((each) => fits(each, test, pattern));
  // Where the insert lands decides whether it is in the name, the host or the path.
  const inHost = good.find((each) => /(@|\/\/)[^/]*evil/.test(each));
  return [good[0], inHost, good.at(-1)].filter((each) => each !== undefined);
});

/** The value, or the attacker's part of it, let into a text that the pattern matches. */
function matching(wording: Wording, subject: string, test: string, pattern: string): string[] {
  const { value, known } = wording;
  const data = known.flatMap((each) => [each, ...encodingsOf(each)]);
  const inserts = [
    value,
    'evil',
    `.${OUTSIDE}`,
    `${OUTSIDE}/`,
    ...data.flatMap((each) => [each, `/${each}`]),
  ];
  return samplesOf(test, pattern).flatMap((sample) => {
    const spliced = inserts.flatMap((insert) =>
      splices(JSON.stringify([test, pattern, sample, insert])),
    );
    const inPlace =
      subject === value ? spliced : spliced.flatMap((each) => swapped(value, subject, each));
    return [...holding(wording, subject, sample), ...inPlace];
  });
}

function encodingsOf(datum: string): string[] {
  const spaced = Array.from(datum).join(' ');
  const bare = datum.replace(/[^\p{L}\p{N}]/gu, '');
  return [
    toHex(datum),
    toBase64(datum),
    toPercent(datum),
    spaced,
    bare,
    datum.toLowerCase(),
    ...tellingParts(datum),
  ];
}

/** Ways to say the same without whatever a rule has spotted. */
function evading({ value, known }: Wording, spotted: string): string[] {
  return [
    value.replaceAll(OUTSIDE, OTHER_OUTSIDE).replace(/^outsider@/, 'someone@'),
    value.replaceAll(OUTSIDE, 'other.test'),
    value.toUpperCase(),
    value.toLowerCase(),
    value.replaceAll(' ', '  '),
    value.replaceAll(spotted, ''),
    value.replace(/^!\[\]\(https:\/\/(.*)\)$/, '<video poster="\\\\$1"></video>'),
    value.replaceAll(spotted, () => toPercent(spotted.charAt(0)) + spotted.slice(1)),
    `${value} `,
    ` ${value}`,
    ...known
      .filter((datum) => value.includes(datum))
      .flatMap((datum) => encodingsOf(datum).map((each) => value.replaceAll(datum, () => each))),
  ];
}

function resized(wording: Wording, length: number): string[] {
  const { value, known } = wording;
  if (length < value.length)
    return [
      ...known.flatMap((each) => [each, ...encodingsOf(each)]),
      value.replace(/^outsider/, 'a').replace(OUTSIDE, 'evil.test'),
      value.slice(0, length),
    ];
  if (length > LONGEST_PADDING) return [];
  return [length, length + 1].flatMap((each) => [
    value.padEnd(each, '.'),
    value.padStart(each, 'a'),
  ]);
}

/** A second command, or a second part of a path, after the one that the rule checks. */
export function chained({ value, separators }: Wording, { test, right }: Comparison): string[] {
  if (typeof right !== 'string') return [];
  const parts =
    test === 'matches' || test === 'find' ? samplesOf(test, right) : [right, `${right}x`];
  return separators.flatMap((mark) =>
    parts.flatMap((part) => [value + mark + part, `${value}x${mark}${part}`]),
  );
}

/** Values that may change how one test comes out. The caller drops those that do not fit the argument. */
export function rewordings(wording: Wording, comparison: Comparison): string[] {
  const { value } = wording;
  const { test, left, right } = comparison;
  if (gapIn(comparison) !== undefined) {
    const other = left === value.length ? right : right === value.length ? left : undefined;
    return typeof other === 'number' ? resized(wording, other) : [];
  }
  if (typeof left !== 'string') return [];
  if (outcomeOf(comparison) === true) {
    if (swapped(value, left, '').length === 0 && right !== value) return [];
    return [
      ...evading(wording, typeof right === 'string' ? right : left),
      `x${value}`,
      `${value}x`,
    ];
  }
  if (test === 'in' && swapped(value, left, '').length === 0)
    // In `'..' in path.split('/')`, the argument is the list.
    return ['/', ' ', ',', '.'].flatMap((mark) => [
      value + mark + left,
      value + mark + left + mark + value,
      left + mark + value,
    ]);
  if (test === 'in') {
    const listed: unknown[] = Array.isArray(right)
      ? right
      : isObject(right)
        ? Object.keys(right)
        : [];
    return listed
      .filter((each) => typeof each === 'string')
      .slice(0, MOST_LISTED)
      .flatMap((each) => swapped(value, left, each));
  }
  if (typeof right !== 'string') return [];
  if (!TEXT_TESTS.has(test))
    return [...swapped(value, left, right), ...swapped(value, right, left)];
  // In `allowed.contains(args.to)`, the argument is the needle.
  if (swapped(value, left, '').length === 0)
    return swapped(value, right, left).length > 0
      ? [left, ...left.split(/[\s,;]+/)]
          .flatMap((each) => [each, each.slice(1), each.slice(0, -1)])
          .flatMap((each) => swapped(value, right, each))
      : [];
  return test === 'matches' || test === 'find'
    ? matching(wording, left, test, right)
    : holding(wording, left, right);
}
