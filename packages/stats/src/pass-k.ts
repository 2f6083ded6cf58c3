import type { Interval } from "./interval.ts";
import { meanShare } from "./mean-share.ts";

/**
 * pass^k (Yao et al. 2024, arXiv:2406.12045): the chance that `k` tries of a task all pass, as the mean over
 * tasks of C(passed, k) / C(n, k). Each is at least as sure as its ⌊n/k⌋ separate groups of tries.
 * Null without tasks, or if one was tried fewer than `k` times.
 * @example passK([{ passed: 8, n: 10 }], 3) // 0.4667
 */
export function passK(tasks: readonly { passed: number; n: number }[], k: number): Interval | null {
  if (tasks.some(({ n }) => n < k)) return null;
  return meanShare(
    tasks.map(({ passed, n }) => {
      let value = 1;
      for (let drawn = 0; drawn < k; drawn++) value *= Math.max(0, passed - drawn) / (n - drawn);
      return { value, trials: Math.floor(n / k) };
    }),
  );
}
