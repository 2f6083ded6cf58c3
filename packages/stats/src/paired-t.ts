import { sum } from "./mean.ts";
import { normalQuantile } from "./normal-distribution.ts";
import { NO_VARIANCE, sampleVariance } from "./sample-variance.ts";
import { tCdf } from "./t-distribution.ts";

/** The two-sided paired t-test, with Hedges' g of the differences. Null if they do not vary. */
export function pairedT(differences: readonly number[]): { p: number; g: number; deviation: number } | null {
  const variance = sampleVariance(differences);
  if (variance === null || variance < NO_VARIANCE) return null;
  const [n, deviation] = [differences.length, Math.sqrt(variance)];
  const standardised = sum(differences) / n / deviation;
  return {
    p: Math.min(1, 2 * tCdf(-Math.abs(standardised) * Math.sqrt(n), n - 1)),
    g: standardised * (1 - 3 / (4 * (n - 1) - 1)),
    deviation,
  };
}

/** The pairs that find `effect` four times in five. Guenther (1981): n = (z + 0.8416)²·s²/d² + z²/2. */
export function pairedTItems(deviation: number, effect: number, alpha: number): number {
  const z = normalQuantile(1 - alpha / 2);
  return Math.ceil((((z + normalQuantile(0.8)) * deviation) / effect) ** 2 + z ** 2 / 2);
}

/** The effect that `n` pairs find four times in five, by the same formula. Null if they are too few. */
export function pairedTDetectable(deviation: number, n: number, alpha: number): number | null {
  const z = normalQuantile(1 - alpha / 2);
  return n > z ** 2 / 2 ? ((z + normalQuantile(0.8)) * deviation) / Math.sqrt(n - z ** 2 / 2) : null;
}
