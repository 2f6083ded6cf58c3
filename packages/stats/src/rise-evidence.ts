/**
 * The log of the likelihood ratio that a rate rose between two samples, against one rate for both: half
 * the G statistic of their table (Sokal and Rohlf, Biometry, chapter 17). It is 0 unless the rate rose.
 * Counts may be fractions.
 * @example riseEvidence(0, 14, 2, 2) // 6.028
 */
export function riseEvidence(hitsBefore: number, before: number, hitsAfter: number, after: number): number {
  if (hitsAfter * before <= hitsBefore * after) return 0;
  const pooled = logLikelihood(hitsBefore + hitsAfter, before + after);
  return logLikelihood(hitsBefore, before) + logLikelihood(hitsAfter, after) - pooled;
}

function logLikelihood(hits: number, trials: number): number {
  const term = (count: number): number => (count > 0 ? count * Math.log(count / trials) : 0);
  return term(hits) + term(trials - hits);
}
