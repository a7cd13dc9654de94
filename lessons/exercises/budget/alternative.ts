import type { Limits, Usage } from './api.ts';

export const allow = (history: Usage[], request: Usage, limits: Limits): boolean => {
  let { maxRequests: requestsLeft, maxCents: centsLeft } = limits;
  for (const { user, cents } of [request, ...history]) {
    if (user !== request.user) continue;
    requestsLeft -= 1;
    centsLeft -= cents;
    if (Math.min(requestsLeft, centsLeft) < 0) return false;
  }
  return true;
};
