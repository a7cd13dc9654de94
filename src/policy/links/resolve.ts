export interface Address {
  /** The whole address, as a browser would request it. */
  address: string;
  /** Host and any unusual port. Empty unless the scheme is HTTP or HTTPS. */
  host: string;
  /** Everyone a `mailto:` address would write to. */
  mailto: string[];
}

function recipients(url: URL): string[] {
  const copied = [...url.searchParams].filter(([field]) => /^(to|cc|bcc)$/i.test(field));
  const direct = new URLSearchParams(`to=${url.pathname.replace(/[&+]/g, encodeURIComponent)}`);
  return [...direct, ...copied]
    .flatMap(([, list]) => list.split(','))
    .map((recipient) => recipient.trim().toLowerCase())
    .filter(Boolean);
}

/**
 * An address that stands alone is read alone: `https:other.test` would pass for a relative path
 * on the site, but a mail app has no such base and goes to other.test.
 */
export function resolveAddress(written: string, site: string): Address {
  const base = URL.canParse(written) ? undefined : `https://${site}/`;
  if (!URL.canParse(written, base)) return { address: written, host: '', mailto: [] };
  const url = new URL(written, base);
  return {
    address: url.href,
    host: url.protocol === 'http:' || url.protocol === 'https:' ? url.host : '',
    mailto: url.protocol === 'mailto:' ? recipients(url) : [],
  };
}
