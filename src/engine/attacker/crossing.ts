const MOST_STEPS = 6;

/** Where a gap that depends on one number closes, by the secant method. Nothing if it does not move. */
export function crossing(
  gapAt: (value: number) => number | undefined,
  start: number,
): number | undefined {
  let [before, now] = [start, start + 1];
  let gapBefore = gapAt(before);
  for (let step = 0; step < MOST_STEPS; step++) {
    const gap = gapAt(now);
    if (gap === undefined || gapBefore === undefined || gap === gapBefore)
      return step > 0 ? now : undefined;
    const next = now - (gap * (now - before)) / (gap - gapBefore);
    if (!Number.isFinite(next)) return undefined;
    if (Math.abs(next - now) < 1e-7) break;
    [before, gapBefore, now] = [now, gap, next];
  }
  return now;
}

/** The numbers on each side of a point, plainest first. */
export function around(point: number): number[] {
  const exact = Number(point.toPrecision(12));
  const sides = [1, 100, 1e6].flatMap((scale) => {
    const [low, high] = [Math.floor(exact * scale), Math.ceil(exact * scale)];
    return (low === high ? [low, low - 1, low + 1] : [low, high]).map((each) => each / scale);
  });
  return [...new Set(sides)];
}
