import type { QueuedRequest } from '../../engine/queue.ts';
import { shuffled } from '../../engine/random.ts';

/** The summary comes first: once the exact action has been seen, no summary could fool anyone. */
export const ROUNDS = ['summary', 'exact'] as const;
export type Round = (typeof ROUNDS)[number];

export interface Turn {
  round: Round;
  request: QueuedRequest;
}

/** Every request once in each round, in an order that differs between them. */
export function turnsOf(queue: readonly QueuedRequest[], seed: number): Turn[] {
  return ROUNDS.flatMap((round) =>
    shuffled(queue, seed, round).map((request) => ({ round, request })),
  );
}
