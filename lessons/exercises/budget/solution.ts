import type { Limits, Usage } from './api.ts';

export function allow(history: Usage[], request: Usage, limits: Limits): boolean {
  const own = history.filter((entry) => entry.user === request.user);
  const spent = own.reduce((total, entry) => total + entry.cents, 0);
  // Count this request now. Once it has run, the money is gone.
  return own.length < limits.maxRequests && spent + request.cents <= limits.maxCents;
}
