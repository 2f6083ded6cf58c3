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
  /** A prompt has moved when the chance of that reaches this. */
  moved: 0.5,
  /** So many of those must repeat an answer, whose rise has this log-likelihood ratio. */
  repeating: 2,
  rise: 1,
  /** The repeated answers must fill so many days of a longer window, or two odd days would pass for a change. */
  repeatingDays: 3,
  /** The evidence, in natural-log units, that the two-day rule and the sequential test ask for. */
  twoDays: 7.5,
  sequential: 5.3,
  /** The sequential test asks for so much more for each day past a week: long windows have more chances to be lucky. */
  pastAWeek: 0.3,
  /** Both ask for so much more against the few days after a change, which cannot show yet which prompts vary. */
  youngBaseline: 3,
  /** The most that its strongest day adds to the sequential test, and how far back that looks. */
  dayCap: 4,
  longestWindow: 14,
  /** A day is odd when so many unfamiliar answers would come by chance less often than this. */
  oddChance: 0.001,
  /** So many odd days running are a change, even if no answer repeats. */
  unsettledDays: 4,
} as const;
