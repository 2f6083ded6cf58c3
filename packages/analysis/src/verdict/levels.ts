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

export function levelFor(signal: "accuracy" | "answers", share: number): Level {
  return { items: LEVELS[signal].items * share, sittings: LEVELS[signal].sittings * share };
}
