import { daysAfter, type Day } from './days.ts';
import type { Saved } from './kinds.ts';

export const INTERVALS = [1, 3, 7, 14, 30] as const;

type Card = Saved<'card'>;

function inBox(box: number, day: Day): Card {
  return { box, due: daysAfter(day, INTERVALS[box] ?? INTERVALS[0]) };
}

export function newCard(day: Day): Card {
  return inBox(0, day);
}

export function broughtForward(card: Card, day: Day): Card {
  return card.due > day ? { ...card, due: day } : card;
}

/** A card that is not yet due is only being practised, which changes nothing. */
export function reviewed(card: Card, recalled: boolean, day: Day): Card {
  if (card.due > day) return card;
  return {
    ...card,
    ...inBox(recalled ? Math.min(card.box + 1, INTERVALS.length - 1) : 0, day),
    reviewed: day,
  };
}
