/** Columns closer to parallel than this give coefficients that are mostly rounding. */
const PARALLEL = 1e-9;

/** The `a` and `b` that bring a·u + b·v closest to y, over rows of [u, v, y]. Null if no one pair does. */
export function leastSquares(rows: readonly (readonly [number, number, number])[]): [number, number] | null {
  let [uu, uv, vv, uy, vy] = [0, 0, 0, 0, 0];
  for (const [u, v, y] of rows) {
    uu += u * u;
    uv += u * v;
    vv += v * v;
    uy += u * y;
    vy += v * y;
  }
  const determinant = uu * vv - uv * uv;
  if (determinant <= PARALLEL * uu * vv) return null;
  return [(uy * vv - vy * uv) / determinant, (vy * uu - uy * uv) / determinant];
}
