import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOf, daysAfter, daysBetween } from './days.ts';
import { broughtForward, newCard, reviewed } from './schedule.ts';

test('a card that is always recalled waits 1, 3, 7, 14 and then 30 days', () => {
  let [day, card] = ['2027-03-27', newCard('2027-03-27')];
  const waits = Array.from({ length: 6 }, () => {
    const wait = daysBetween(day, card.due);
    [day, card] = [card.due, reviewed(card, true, card.due)];
    return wait;
  });
  expect(waits).toEqual([1, 3, 7, 14, 30, 30]);
});

test('a miss returns it to one day, counted from a late review', () => {
  expect(reviewed({ box: 4, due: '2027-12-01' }, false, '2027-12-31')).toEqual({
    box: 0,
    due: '2028-01-01',
    reviewed: '2027-12-31',
  });
});

test('only the first answer on a due day counts, and bringing forward never delays', () => {
  const anyCard = fc.record({
    box: fc.nat(4),
    due: fc.integer({ min: -40, max: 40 }).map((days) => daysAfter('2027-01-01', days)),
  });
  fc.assert(
    fc.property(anyCard, fc.array(fc.boolean(), { minLength: 1 }), (card, answers) => {
      const crammed = answers.reduce(
        (now, recalled) => reviewed(now, recalled, '2027-01-01'),
        card,
      );
      expect(crammed).toEqual(
        card.due > '2027-01-01' ? card : reviewed(card, answers[0], '2027-01-01'),
      );
      expect(broughtForward(card, '2027-01-01')).toEqual({
        ...card,
        due: [card.due, '2027-01-01'].sort()[0],
      });
    }),
  );
});

test('a day is the local one, from its first minute to its last', () => {
  expect([new Date(2027, 0, 31, 0, 0), new Date(2027, 0, 31, 23, 59)].map(dayOf)).toEqual([
    '2027-01-31',
    '2027-01-31',
  ]);
});
