/** Benjamini and Hochberg's (1995) q-values, in the order of the p-values given. */
export function benjaminiHochberg(pValues: readonly number[]): number[] {
  const largestFirst = pValues.map((p, index) => ({ p, index })).sort((a, b) => b.p - a.p);
  const qValues = pValues.map(() => 1);
  let least = 1;
  for (const [larger, { p, index }] of largestFirst.entries()) {
    least = Math.min(least, (p * pValues.length) / (pValues.length - larger));
    qValues[index] = least;
  }
  return qValues;
}
