import { shuffled } from '../../base/random.ts';
import type { SetupChange } from '../../engine/schema/index.ts';

export interface Option {
  id: string;
  text: string;
  note?: string;
  /** A heading that it shares with its neighbours. */
  group?: string;
  right: boolean;
  why: string;
}

/** One question of a timed drill. More than one option may be right. */
export interface Item {
  id: string;
  title?: string;
  text: string;
  /** A call, set as code. */
  call?: string;
  ask?: string;
  options: Option[];
  run?: { scenario: string; setup: SetupChange; path: string };
}

/** Consecutive seeds go through the whole pool before any of it comes round again. */
export function deal<T>(pool: readonly T[], size: number, seed: number): T[] {
  const rounds = Math.max(1, Math.floor(pool.length / size));
  const from = (seed % rounds) * size;
  return shuffled(pool, Math.floor(seed / rounds)).slice(from, from + size);
}

export function missesIn(
  items: readonly Item[],
  answers: Readonly<Partial<Record<string, string>>>,
) {
  return items.flatMap((item) => {
    const chosen = item.options.find(({ id }) => id === answers[item.id]);
    return chosen?.right ? [] : { item, chosen, right: item.options.filter(({ right }) => right) };
  });
}
