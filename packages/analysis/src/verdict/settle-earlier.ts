import { compareWith } from "./compare-with.ts";
import { LEAST_COVERAGE } from "./coverage.ts";
import type { JudgeInput } from "./judge-input.ts";
import type { BaselineRun, Judgement, Memory } from "./judgement.ts";

/**
 * Holds a run against the baseline from before an unconfirmed change. If it differs too, the change lasted.
 * If not, that day was an odd one, and the old baseline returns. Gives the baseline to judge the run by.
 */
export function settleEarlier(
  { baseline, unconfirmed }: Memory,
  input: JudgeInput,
): { earlier: Judgement["earlier"]; baseline: BaselineRun[] } {
  if (!unconfirmed) return { earlier: null, baseline };
  const { run, direction, before } = unconfirmed;
  // It is one question about one arm, asked in advance, so the level is not shared with the panel.
  const { change, compared, requestMoved, signals } = compareWith(before, {
    ...input,
    arms: 1,
    knownOnsets: [],
  });
  const reversed = change && new Set([direction, change.direction, "different"]).size === 3;
  if (change && !reversed && !requestMoved) {
    return { earlier: { run, outcome: "confirmed" }, baseline: afterOnset(baseline, input) };
  }
  const retested = unconfirmed.signals.some((name) => signals[name].state !== "untested");
  if (!retested || (change && requestMoved) || compared.items < LEAST_COVERAGE * compared.of) {
    return { earlier: null, baseline };
  }
  return { earlier: { run, outcome: "withdrawn" }, baseline: before };
}

/** A run that counted as one sitting may hold the onset inside it, which must not be announced a second time. */
function afterOnset(baseline: BaselineRun[], input: JudgeInput): BaselineRun[] {
  const { change, next } = compareWith(baseline, input);
  if (!change || change.onset.run === input.current.run) return baseline;
  const earlier = next.filter(({ run }) => run !== input.current.run);
  return earlier.length > 0 ? earlier : baseline;
}
