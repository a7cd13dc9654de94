import type { Limits, Usage } from './api.ts';

export function allow(history: Usage[], request: Usage, limits: Limits): boolean {
  // Nothing is counted yet, so every request runs.
  return true;
}
