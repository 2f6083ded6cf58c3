/** The p-values that the two tests must both reach. */
export interface Level {
  items: number;
  sittings: number;
}

/** Where the days are divided: at the start of the run, anywhere else, or between the oldest run and this one. */
export type Division = "run" | "within" | "look_back";

/** For a panel of one arm, which has the whole 5%. The study in docs/method.md checks their joint effect. */
export const LEVELS = {
  accuracy: { items: 0.008, sittings: 0.016 },
  answers: { items: 0.0008, sittings: 0.008 },
  /** The test across items, when it must decide alone. */
  alone: 0.025,
  ungraded: 0.01,
};

/** Of those levels. There are up to eight other places to divide the days, and each has the small share. */
export const SHARES: Record<Division, number> = { run: 1, within: 0.02, look_back: 0.1 };

/**
 * Bad days are rare and large, so the days' figures are skewed. Student's t forgives that between sides of one
 * length, and ever less as they differ, so its level shrinks with the square of their ratio.
 */
export function levelFor(signal: "accuracy" | "answers", before: number, after: number): Level {
  const balance = Math.min(before, after) / Math.max(before, after);
  return { items: LEVELS[signal].items, sittings: LEVELS[signal].sittings * balance ** 2 };
}
