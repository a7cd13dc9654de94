import { create } from 'zustand';
import { ask } from './ask.ts';

/** True once the stage's worker has started or failed. What can wait leaves the network to it until then. */
export const useEngineSettled = create(() => false);

// The stage reports a failed engine itself.
export const engineSettled = ask('ping', [])
  .catch(() => undefined)
  .then(() => useEngineSettled.setState(true, true));
