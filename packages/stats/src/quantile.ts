/** The `p` quantile, interpolated between neighbours as R and NumPy do by default. Null without values. */
export function quantile(values: ArrayLike<number>, p: number): number | null {
  const sorted = new Float64Array(values).sort();
  const position = p * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  const above = sorted[Math.ceil(position)];
  if (below === undefined || above === undefined) return null;
  return below + (above - below) * (position % 1);
}
