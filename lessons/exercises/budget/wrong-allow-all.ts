import type { Limits, Usage } from './api.ts';

export function allow(history: Usage[], request: Usage, limits: Limits): boolean {
  return true;
}
