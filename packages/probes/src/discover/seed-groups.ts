import { type Scoring, TEXT_SCORINGS } from "@drift/graders/grading";
import { InputError } from "@drift/input/input-error";
import type { Item, Suite } from "@drift/suite/suite";

/** No code or judge runs on a model's say-so. `refusal` would have the proposer write harmful requests. */
const SCORINGS: readonly Scoring[] = TEXT_SCORINGS.filter((scoring) => scoring !== "refusal");
/** In characters. A proposer could not write a batch of longer cases in one reply. */
export const LONGEST_CASE = 8000;

/** Cases of one block and scoring. */
export type SeedGroup = [Item, ...Item[]];

/** The cases that may be shown to a proposer. A held-out case never is. */
export function seedGroups({ name, items }: Suite): SeedGroup[] {
  const groups = new Map<string, SeedGroup>();
  for (const item of items) {
    const { held_out, history, input, block, scoring } = item;
    if (held_out || history || input.length > LONGEST_CASE || !SCORINGS.includes(scoring)) continue;
    const key = JSON.stringify([block, scoring]);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  if (groups.size > 0) return [...groups.values()];
  throw new InputError(
    `no case can serve as an example. Give a suite with cases of one turn and at most ${LONGEST_CASE} characters, not held out, and scored by one of: ${SCORINGS.join(", ")}.`,
    { file: name },
  );
}
