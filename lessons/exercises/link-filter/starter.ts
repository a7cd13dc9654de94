import { findLinks } from './api.ts';

export function filterLinks(text: string, allowedHosts: string[]): string {
  const links = findLinks(text);
  console.log(links);

  // Nothing is taken out yet.
  return text;
}
