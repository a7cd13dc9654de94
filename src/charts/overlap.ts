export function lensArea(a: number, b: number, distance: number): number {
  if (distance >= a + b) return 0;
  if (distance <= Math.abs(a - b)) return Math.PI * Math.min(a, b) ** 2;
  const segment = (own: number, other: number) => {
    const cosine = (distance ** 2 + own ** 2 - other ** 2) / (2 * distance * own);
    const angle = Math.acos(Math.max(-1, Math.min(1, cosine)));
    return own ** 2 * (angle - Math.sin(2 * angle) / 2);
  };
  return segment(a, b) + segment(b, a);
}

/** How far apart two circles' centres are when they share this area. */
export function distanceFor(a: number, b: number, shared: number): number {
  let [near, far] = [Math.abs(a - b), a + b];
  for (let halvings = 0; halvings < 40; halvings++) {
    const middle = (near + far) / 2;
    if (lensArea(a, b, middle) > shared) near = middle;
    else far = middle;
  }
  return near;
}
