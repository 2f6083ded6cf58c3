import { bisect } from "./bisect.ts";
import { logGamma } from "./log-gamma.ts";

/** The regularised incomplete beta function, exact far into the lower tail. */
export function betaCdf(x: number, a: number, b: number): number {
  if (x <= 0) return 0;
  if (x >= 1) return 1;
  const front = Math.exp(logGamma(a + b) - logGamma(a) - logGamma(b) + a * Math.log(x) + b * Math.log1p(-x));
  return x < (a + 1) / (a + b + 2)
    ? front / (a * continuedFraction(x, a, b))
    : 1 - front / (b * continuedFraction(1 - x, b, a));
}

export function betaQuantile(p: number, a: number, b: number): number {
  return bisect((x) => betaCdf(x, a, b), p, 0, 1);
}

/** The denominator of DLMF 8.17.22, by Lentz's method. */
function continuedFraction(x: number, a: number, b: number): number {
  let value = 1;
  let upper = 1;
  let lower = 0;
  for (let term = 1; term < 20_000; term++) {
    const m = term >> 1;
    const numerator = term % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m);
    const d = (numerator * x) / ((a + term - 1) * (a + term));
    lower = 1 / (1 + d * lower || 1e-300);
    upper = 1 + d / upper || 1e-300;
    value *= upper * lower;
    if (Math.abs(upper * lower - 1) < 1e-15) break;
  }
  return value;
}
