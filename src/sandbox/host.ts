const URL_PARTS = [
  'href',
  'origin',
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'hash',
] as const;

/** The platform's own parser, so that learner code and a browser agree on every host. */
export function urlParts(address: string, base: string | null): object | null {
  if (!URL.canParse(address, base ?? undefined)) return null;
  const url = new URL(address, base ?? undefined);
  return {
    ...Object.fromEntries(URL_PARTS.map((part) => [part, url[part]])),
    query: [...url.searchParams],
  };
}
