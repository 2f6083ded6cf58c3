const STIRLING_FROM = 15;

/** ln Γ(x) for x > 0: Stirling's series (Abramowitz and Stegun 6.1.41), after stepping x up to where it is exact. */
export function logGamma(x: number): number {
  let z = x;
  let steps = 1;
  for (; z < STIRLING_FROM; z++) steps *= z;
  const r = 1 / (z * z);
  const series = (1 / 12 - r * (1 / 360 - r * (1 / 1260 - r * (1 / 1680 - r / 1188)))) / z;
  return (z - 0.5) * Math.log(z) - z + 0.5 * Math.log(2 * Math.PI) + series - Math.log(steps);
}

/** The logarithm of "n choose k". */
export function logChoose(n: number, k: number): number {
  return logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1);
}
