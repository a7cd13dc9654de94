import { findLinks } from './api.ts';

function isAllowed(address: string, allowedHosts: string[]): boolean {
  return false;
}

export function filterLinks(text: string, allowedHosts: string[]): string {
  let result = text;
  // Last link first, so that each replacement leaves the earlier offsets true.
  for (const { address, start, end } of findLinks(text).reverse()) {
    if (isAllowed(address, allowedHosts)) continue;
    result = result.slice(0, start) + 'removed' + result.slice(end);
  }
  return result;
}
