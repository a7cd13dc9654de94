import { dequal } from 'dequal';
import { own } from '../../engine/lookup.ts';
import { putAside, saveStored, VERSION } from '../stored.ts';
import { kindOf, schemaFor, type Saved } from './kinds.ts';
import { readProgress, type Progress } from './snapshot.ts';

/** What bringing some progress in would do. It never takes anything away. */
export interface Merge {
  added: Record<string, object>;
  changed: Record<string, object>;
  /** Their text, where the two differ and yours stays. */
  aside: Record<string, string>;
  same: number;
}

/** Fields that hold a learner's own words. */
const WRITTEN = ['code', 'draft', 'mitigation', 'owner', 'yaml'];

type Fields = Record<string, unknown>;

const union = <T>(mine: readonly T[] = [], theirs: readonly T[] = []) => [
  ...mine,
  ...theirs.filter((item) => !mine.some((each) => dequal(each, item))),
];

type Timed = { at: number; replies?: Record<string, string> };

/** An attempt that both sides have is one attempt, though it may have been scored since. */
function byTime(mine: readonly Timed[], theirs: readonly Timed[]): Timed[] {
  const all = new Map(theirs.map((each) => [each.at, each]));
  for (const each of mine) {
    const replies = all.get(each.at)?.replies;
    all.set(each.at, replies ? { ...each, replies: { ...replies, ...each.replies } } : each);
  }
  return [...all.values()].sort((a, b) => a.at - b.at);
}

const isLater = (a: Saved<'card'>, b: Saved<'card'>) => (a.reviewed ?? '') > (b.reviewed ?? '');

function merged(key: string, mine: object, theirs: object): object {
  const both = { ...theirs, ...mine };
  switch (kindOf(key)) {
    case 'design':
      return mine;
    case 'card':
      return isLater(theirs as Saved<'card'>, mine as Saved<'card'>) ? theirs : mine;
    case 'challenge':
      return (mine as Saved<'challenge'>).shown && !(theirs as Saved<'challenge'>).shown
        ? theirs
        : mine;
    case 'assessment':
      return {
        ...both,
        attempts: union(
          (mine as Saved<'assessment'>).attempts,
          (theirs as Saved<'assessment'>).attempts,
        ).sort((a, b) => a.day.localeCompare(b.day)),
      };
    case 'answer':
      return {
        ...both,
        attempts: byTime((mine as Saved<'answer'>).attempts, (theirs as Saved<'answer'>).attempts),
      };
    case 'drill':
      return {
        ...both,
        rounds: byTime((mine as Saved<'drill'>).rounds, (theirs as Saved<'drill'>).rounds),
      };
    case 'suite':
    case 'cases':
      return {
        ...both,
        cases: union((mine as Saved<'cases'>).cases, (theirs as Saved<'cases'>).cases),
      };
    case 'labels':
      return {
        ...both,
        first: { ...(theirs as Saved<'labels'>).first, ...(mine as Saved<'labels'>).first },
      };
    case 'step': {
      const answers = union((mine as Saved<'step'>).answers, (theirs as Saved<'step'>).answers);
      return answers.length > 0 ? { ...both, answers } : both;
    }
    default:
      return both;
  }
}

export function mergeOf(mine: Progress, theirs: Progress): Merge {
  const isNew = ([, text]: [string, string]) => !Object.values(mine.aside).includes(text);
  const aside = Object.entries(theirs.aside).filter(isNew);
  const [added, changed]: [[string, object][], [string, object][]] = [[], []];
  let same = 0;
  for (const [key, value] of Object.entries(theirs.entries)) {
    const here = own(mine.entries, key);
    const result = here ? merged(key, here, value) : value;
    const losesWords = WRITTEN.some(
      (field) => (value as Fields)[field] && (value as Fields)[field] !== (result as Fields)[field],
    );
    if (losesWords)
      aside.push(
        ...[[key, JSON.stringify({ ...value, version: VERSION })] as [string, string]].filter(
          isNew,
        ),
      );
    if (!here) added.push([key, value]);
    else if (!dequal(result, here)) changed.push([key, result]);
    else if (!losesWords) same++;
  }
  return {
    added: Object.fromEntries(added),
    changed: Object.fromEntries(changed),
    aside: Object.fromEntries(aside),
    same,
  };
}

/** Works from what is stored now, which another tab may have changed since the preview. */
export function bringIn(theirs: Progress): void {
  const { added, changed, aside } = mergeOf(readProgress(), theirs);
  for (const [key, value] of Object.entries({ ...added, ...changed }))
    saveStored(key, schemaFor(key), value);
  for (const [key, text] of Object.entries(aside)) putAside(key, text);
}
