import { findLinks } from './api.ts';

export function filterLinks(text: string, allowedHosts: string[]): string {
  const origins = allowedHosts.flatMap((host) => [`https://${host}`, `http://${host}`]);
  const pieces: string[] = [];
  let done = 0;
  for (const link of findLinks(text)) {
    try {
      if (origins.includes(new URL(link.address, origins[0]).origin)) continue;
    } catch {
      // It goes with the rest.
    }
    pieces.push(text.substring(done, link.start));
    done = link.end;
  }
  return [...pieces, text.substring(done)].join('');
}
