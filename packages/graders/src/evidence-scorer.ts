import type { Scorer } from "./scorer.ts";

/** Reads the score that a sandbox, a module or a judge gave. Whoever gathers that evidence checks the key. */
export const evidenceScorer: Scorer = {
  check: () => null,
  read(_key, { evidence }) {
    const score = evidence?.score ?? null;
    return { score: score !== null && score >= 0 && score <= 1 ? score : null, extracted: null };
  },
};
