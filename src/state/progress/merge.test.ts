import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryOf } from '../stored.ts';
import { ENTRIES } from '../testing/entries.ts';
import { freshStorage } from '../testing/storage.ts';
import { bringIn, mergeOf, swapIn } from './merge.ts';
import { reset, undoReset } from './reset.ts';
import { readProgress } from './snapshot.ts';

const only = (entries) => ({ entries, aside: {} });

function holds(whole, part) {
  if (Array.isArray(part))
    return Array.isArray(whole) && part.every((item) => whole.some((each) => holds(each, item)));
  if (typeof part !== 'object') return whole === part;
  return (
    typeof whole === 'object' &&
    Object.entries(part).every(([name, value]) => holds(whole[name], value))
  );
}

/** When an entry was last opened, and which round a drill would deal next, are not work. */
function workIn({ at: _, ...entry }) {
  const { seed: __, ...rest } = entry;
  return entry.rounds && !entry.answers ? rest : entry;
}

function expectFound(key, sides) {
  const { entries, aside } = readProgress();
  const copies = Object.entries(aside).filter(([place]) => entryOf(place) === key);
  const all = [entries[key], ...copies.map(([, text]) => JSON.parse(text))];
  for (const side of sides) expect(all.some((each) => holds(each, workIn(side)))).toBe(true);
}

test.each(ENTRIES)(
  'an import of a %s loses nothing, and does what its preview says',
  (kind, entry) => {
    const key = `${kind}.x`;
    fc.assert(
      fc.property(entry, entry, fc.constantFrom('mine', 'theirs'), (mine, theirs, preferred) => {
        freshStorage();
        bringIn(only({ [key]: mine }));
        const { changed, aside } = mergeOf(readProgress(), only({ [key]: theirs }), preferred);
        bringIn(only({ [key]: theirs }), preferred);
        expectFound(key, [mine, theirs]);
        expect(readProgress().entries).toEqual({ [key]: mine, ...changed });
        expect(Object.values(readProgress().aside)).toEqual(aside.map(({ text }) => text));

        const [copy] = Object.entries(readProgress().aside);
        if (!copy) return;
        swapIn(...copy);
        expectFound(key, [mine, theirs]);
        const { version: _, ...chosen } = JSON.parse(copy[1]);
        expect(holds(readProgress().entries[key], workIn(chosen))).toBe(true);
      }),
    );
  },
);

test.each(ENTRIES)('putting back a %s loses neither it nor the work done since', (kind, entry) => {
  const key = `${kind}.x`;
  fc.assert(
    fc.property(entry, entry, (earlier, since) => {
      freshStorage();
      bringIn(only({ [key]: earlier }));
      const removed = reset({ what: 'everything' });
      bringIn(only({ [key]: since }));
      undoReset(removed);
      expectFound(key, [earlier, since]);
    }),
  );
});

const answers = (from, to) =>
  Object.fromEntries(Array.from({ length: to - from }, (_, n) => [`q${from + n}`, 'a']));
const sitting = (open, link) =>
  only({ 'assessment.closing': { open, attempts: [] }, 'step.capstone.defend': { at: 1, link } });

test('answers from two browsers add up, and the other setup goes aside', () => {
  freshStorage();
  bringIn(sitting(answers(18, 19), 'controls=one'));
  bringIn(sitting(answers(0, 18), 'controls=four'));
  const { entries, aside } = readProgress();
  expect(entries).toEqual(sitting(answers(0, 19), 'controls=one').entries);
  expect(Object.values(aside)).toEqual([expect.stringContaining('controls=four')]);
});

test('after an undo, the earlier work is the one in use', () => {
  freshStorage();
  bringIn(sitting(answers(0, 18), 'controls=four'));
  const removed = reset({ what: 'everything' });
  bringIn(sitting(answers(18, 19), 'controls=one'));
  undoReset(removed);
  expect(readProgress().entries).toEqual(sitting(answers(0, 19), 'controls=four').entries);
});

test('the same words under two keys are both kept aside', () => {
  freshStorage();
  const drafts = (code) => only({ 'draft.a.write': { code }, 'draft.b.write': { code } });
  bringIn(drafts('mine'));
  bringIn(drafts('theirs'));
  expect(Object.keys(readProgress().aside)).toHaveLength(2);
});
