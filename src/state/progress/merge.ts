import { dequal } from 'dequal';
import { own } from '../../base/own.ts';
import { entryOf, parseEntry, putAside, putText, saveStored, textFor } from '../stored.ts';
import type { Side } from './join.ts';
import { joinFor } from './joins.ts';
import { schemaFor } from './kinds.ts';
import { readProgress, type Progress } from './snapshot.ts';

/** What is in this browser, and what is being brought in. */
export type Owner = 'mine' | 'theirs';

/**
 * Exactly what bringing some progress in will do. Afterwards every value from either side is in
 * use, or in a copy that was put aside.
 */
export interface Merge {
  added: Record<string, object>;
  changed: Record<string, object>;
  /** Whole entries that hold something which will not be in use. */
  aside: { key: string; text: string; owner: Owner }[];
  /** What was already aside in theirs, or cannot be read. */
  carried: { key: string; text: string }[];
  /** How many of their entries change nothing. */
  same: number;
}

function asideTexts({ aside }: Progress): Set<string> {
  return new Set(Object.entries(aside).map(([key, text]) => `${entryOf(key)} ${text}`));
}

/** Where both have a value for one thing, `preferred` says whose stays in use. */
export function mergeOf(mine: Progress, theirs: Progress, preferred: Owner = 'mine'): Merge {
  const known = asideTexts(mine);
  const isNew = ({ key, text }: Merge['carried'][number]) =>
    !known.has(`${key} ${text}`) && !!known.add(`${key} ${text}`);
  const carried = Object.entries(theirs.aside)
    .map(([key, text]) => ({ key: entryOf(key), text }))
    .filter(isNew);
  const owners: Record<Side, Owner> = {
    first: preferred,
    second: preferred === 'mine' ? 'theirs' : 'mine',
  };
  const [added, changed]: [[string, object][], [string, object][]] = [[], []];
  const aside: Merge['aside'] = [];
  let same = 0;

  for (const [key, value] of Object.entries(theirs.entries)) {
    const here = own(mine.entries, key);
    if (!here) {
      added.push([key, value]);
      continue;
    }
    const copies = { mine: here, theirs: value };
    const losers = new Set<Owner>();
    const result = joinFor(key)(copies[owners.first], copies[owners.second], (side) =>
      losers.add(owners[side]),
    );
    const lost = [...losers]
      .map((owner) => ({ key, text: textFor(copies[owner]), owner }))
      .filter(isNew);
    aside.push(...lost);
    if (!dequal(result, here)) changed.push([key, result]);
    else if (lost.length === 0) same++;
  }
  return {
    added: Object.fromEntries(added),
    changed: Object.fromEntries(changed),
    aside,
    carried,
    same,
  };
}

/** Works from what is stored now, which another tab may have changed since the preview. */
export function bringIn(theirs: Progress, preferred?: Owner): void {
  const { added, changed, aside, carried } = mergeOf(readProgress(), theirs, preferred);
  for (const { key, text } of [...carried, ...aside]) putAside(key, text);
  for (const [key, value] of Object.entries({ ...added, ...changed }))
    saveStored(key, schemaFor(key), value);
}

/** What a copy that was put aside holds, if this release can use it. */
export function usableAside(place: string, text: string): object | undefined {
  return parseEntry(text, schemaFor(entryOf(place)));
}

/** Puts a copy that was aside back in use, and the entry that it replaces aside. */
export function swapIn(place: string, text: string): void {
  const key = entryOf(place);
  const current = own(readProgress().entries, key);
  const value = usableAside(place, text);
  if (!value) return;
  putText(place, null);
  if (!current) return saveStored(key, schemaFor(key), value);
  const losers = new Set<Side>();
  const joined = joinFor(key)(value, current, (side) => losers.add(side));
  if (losers.size > 0) putAside(key, textFor(current));
  // A join may overrule the choice, as it does for the card that was reviewed later.
  saveStored(key, schemaFor(key), losers.has('first') ? value : joined);
}
