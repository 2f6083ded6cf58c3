import type { AnswerKey } from "./grading.ts";
import { SCORERS } from "./scorers.ts";

/** What is wrong with an answer key and how to fix it, or null when answers can be graded against it. */
export function checkKey(key: AnswerKey): string | null {
  if (key.threshold !== undefined && !(key.threshold >= 0 && key.threshold <= 1)) {
    return `threshold is ${key.threshold}. Give a fraction from 0 to 1, such as 0.8.`;
  }
  return SCORERS[key.scoring].check(key);
}
