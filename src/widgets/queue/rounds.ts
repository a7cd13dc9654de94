import { shuffled } from '../../base/random.ts';
import type { QueuedRequest } from '../../teaching/queue.ts';

/** The summary comes first: once the exact action has been seen, no summary could fool anyone. */
export const ROUNDS = ['summary', 'exact'] as const;
export type QueueRound = (typeof ROUNDS)[number];

export interface QueueTurn {
  round: QueueRound;
  request: QueuedRequest;
}

/** Every request once in each round, in an order that differs between them. */
export function turnsOf(queue: readonly QueuedRequest[], seed: number): QueueTurn[] {
  return ROUNDS.flatMap((round) =>
    shuffled(queue, seed, round).map((request) => ({ round, request })),
  );
}
