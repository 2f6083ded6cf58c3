import { logChoose } from "./log-gamma.ts";

/**
 * The p-value of Fisher's exact two-sided test on the table [[a, b], [c, d]]: the chance, given its
 * margins, of a table no likelier than this one.
 */
export function fisherExact(a: number, b: number, c: number, d: number): number {
  const [top, bottom, left] = [a + b, c + d, a + c];
  const all = logChoose(top + bottom, left);
  const logChance = (k: number): number => logChoose(top, k) + logChoose(bottom, left - k) - all;
  const observed = logChance(a) + 1e-7;
  let [asRare, total] = [0, 0];
  for (let k = Math.max(0, left - bottom); k <= Math.min(top, left); k++) {
    const log = logChance(k);
    total += Math.exp(log);
    if (log <= observed) asRare += Math.exp(log);
  }
  return asRare / total;
}
