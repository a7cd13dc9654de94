/** Sums of prices leave a tail of binary noise that nobody wants to read. */
export function tidy(value: unknown): unknown {
  return typeof value === 'number' && !Number.isInteger(value)
    ? Number(value.toPrecision(12))
    : value;
}
