import { bisect } from "./bisect.ts";

/** The standard normal's 97.5th percentile: the half-width of a 95% interval, in standard errors. */
export const Z_95 = 1.959963984540054;

/** Abramowitz and Stegun 26.2.11 near the centre, and 26.2.14 in the tails. */
export function normalCdf(z: number): number {
  const x = Math.abs(z);
  const density = Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);
  if (x < 3) {
    let sum = 0;
    for (let n = 3, term = z; sum + term !== sum; term *= (z * z) / n, n += 2) sum += term;
    return 0.5 + density * sum;
  }
  let fraction = x;
  for (let n = 60; n > 0; n--) fraction = x + n / fraction;
  return z < 0 ? density / fraction : 1 - density / fraction;
}

export function normalQuantile(p: number): number {
  if (p === 0.5) return 0;
  return p > 0.5 ? -normalQuantile(1 - p) : bisect(normalCdf, p, -40, 0);
}
