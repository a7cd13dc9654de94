export function filterLinks(text: string, allowedHosts: string[]): string {
  return text;
}
