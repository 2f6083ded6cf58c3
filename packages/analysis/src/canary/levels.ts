/** Chosen on seeds below 1,000 of the canary's study, which reports on others. */
export const CANARY_LEVELS = {
  /** An arm collects this many days before its answers are judged, and keeps at most so many. */
  fewestBaselineDays: 14,
  mostBaselineDays: 56,
  /** Days older than this are forgotten. */
  horizonDays: 180,
  /** The share of a day's prompts that must be answered. */
  answered: 0.8,
  /** So many prompts must move, or all of a smaller suite. */
  prompts: 3,
  /** The evidence, in natural-log units, that the two-day rule and the sequential test ask for. */
  twoDays: 7,
  sequential: 8,
  /** What is taken off each prompt's evidence, and what more when the answer that rose is not a new one. */
  toll: 1,
  familiarToll: 1.5,
  /** The most that one day adds to the sequential test, and how far back that looks. */
  dayCap: 4,
  longestWindow: 14,
  /** A day is odd when so many unfamiliar answers would come by chance less often than this. */
  oddChance: 0.001,
  /** So many odd days running are a change, even if no answer repeats. */
  unsettledDays: 4,
} as const;
