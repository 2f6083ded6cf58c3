import type { Interval } from "@drift/stats/interval";
import { sum } from "@drift/stats/mean";
import { passK as chanceAllPass } from "@drift/stats/pass-k";
import { column, readSample, type SampleLike } from "./checks/read-sample.ts";
import { requireValue, wholeNumber } from "./option-rules.ts";

/**
 * pass^k: the chance that `k` tries of a task all pass, averaged over the tasks. Give a sample for each.
 * Null if one has fewer than `k` tries.
 */
export function passK(
  tasks: readonly SampleLike<boolean | { passed: boolean }>[],
  k: number,
): Interval | null {
  requireValue("The first argument", tasks, ["a list with a sample for each task", Array.isArray]);
  requireValue("k", k, wholeNumber(1));
  const outcomes = tasks.map((task) => column(readSample(task, {}).draws, "passed"));
  return chanceAllPass(
    outcomes.map((each) => ({ passed: sum(each), n: each.length })),
    k,
  );
}
