/** `crypto.randomUUID` is missing over plain HTTP, which is how a room is served. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join(
    '',
  );
}
