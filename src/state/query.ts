export function withQuery(path: string, query: string): string {
  return query ? `${path}?${query}` : path;
}
