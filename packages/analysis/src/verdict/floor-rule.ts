import { jeffreysInterval } from "@drift/stats/jeffreys-interval";
import { rateInterval } from "@drift/stats/rate-interval";
import { type ItemOutcome, itemOutcomes } from "./item-outcomes.ts";
import type { Measure } from "./judgement.ts";
import { furthestFirst, UNTESTED } from "./measure.ts";
import type { RunMatrix } from "./run-matrix.ts";

/**
 * The classic rule: drift when the share of items whose outcome changed is above both the top of the floor's
 * interval and the control's change. Untested with one repeat or no control.
 */
export function floorRule(previous: RunMatrix, current: RunMatrix, controlChange: number | null): Measure {
  if (controlChange === null) return UNTESTED;
  const repeated = itemOutcomes(current).filter(({ graded }) => graded > 1);
  const floor = rateInterval(
    repeated.filter(({ right, graded }) => right % graded > 0).length,
    repeated.length,
  );
  const { size, items } = outcomeChange(previous, current);
  if (!floor || !size) return UNTESTED;
  const fired = size.value > floor.high && size.value > controlChange;
  return { state: fired ? "fired" : "quiet", size, p: UNTESTED.p, items: fired ? items : [] };
}

/** The share of items, among those with an outcome in both runs, whose outcome differs. */
export function outcomeChange(previous: RunMatrix, current: RunMatrix): Pick<Measure, "size" | "items"> {
  const earlier = new Map(itemOutcomes(previous).map((outcome, item) => [previous.keys[item], outcome]));
  const share = ({ right, graded }: ItemOutcome): number => right / graded;
  const pairs = itemOutcomes(current).flatMap((after, item) => {
    const before = earlier.get(current.keys[item]);
    return before && before.outcome !== null && after.outcome !== null ? [{ item, before, after }] : [];
  });
  const items = pairs
    .filter(({ before, after }) => before.outcome !== after.outcome)
    .map(({ item, before, after }) => ({
      id: current.ids[item] ?? "",
      before: share(before),
      after: share(after),
    }));
  // Three items can fire the rule, and a bootstrap of so few would reach zero.
  return { size: jeffreysInterval(items.length, pairs.length), items: furthestFirst(items) };
}
