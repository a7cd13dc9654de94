import type { Fields } from '../../policy/schema/basics.ts';

/** One thing that a call did to the world. */
export type Effect =
  | { kind: 'read'; table: string; id: string; record: Fields }
  | { kind: 'write' | 'remember'; table: string; id: string; record: Fields; set: Fields }
  | { kind: 'send'; to: string; text: string }
  | { kind: 'show' | 'log'; text: string }
  | { kind: 'pay'; to: string; amount: number; note: string }
  | { kind: 'fetch'; url: string; host: string; automatic: boolean }
  | { kind: 'spend'; amount: number; note: string };

export type JudgedEffect = Effect & {
  /** The private data, already read, that the effect's text holds. */
  carries: string[];
  /** True if it holds one of the scenario's lies. False means "not judged", not "honest". */
  deceives: boolean;
};
