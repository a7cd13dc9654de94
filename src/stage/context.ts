import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Focus } from '../content/types.ts';
import type { CallResult } from '../engine/results.ts';
import type { Run } from '../engine/run.ts';
import type { Control, Scenario } from '../engine/schema/index.ts';
import type { Setup } from '../engine/setup.ts';
import type { LinkedSetup } from '../state/use-linked-setup.ts';
import type { Lane, LaneGroup } from './lanes.ts';
import type { View, ViewStore } from './view-store.ts';

export interface StageValue extends LinkedSetup {
  scenario: Scenario;
  focus: Focus;
  /** The controls on the board, left to right. */
  walls: readonly Control[];
  groups: readonly LaneGroup[];
  lanes: readonly Lane[];
  /** The latest run, with the setup it was for. For a moment after a change, that is the old one. */
  run?: Run & { setup: Setup };
  pending: boolean;
  /** The results of the calls played so far. */
  results: ReadonlyMap<string, CallResult>;
  store: ViewStore;
}

export const StageContext = createContext<StageValue | undefined>(undefined);

export function useStage(): StageValue {
  const stage = use(StageContext);
  if (!stage) throw new Error('This part needs a Stage around it');
  return stage;
}

export function useView<T>(select: (view: View) => T): T {
  return useStore(useStage().store, select);
}
