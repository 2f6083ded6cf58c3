import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import { secrecy } from "@drift/records/secrecy";
import type { StoredItem } from "@drift/records/stored-suite";
import { bootstrapMean } from "@drift/stats/bootstrap-mean";
import { fisherExact } from "@drift/stats/fisher-exact";
import type { Interval } from "@drift/stats/interval";
import { rateInterval } from "@drift/stats/rate-interval";
import type { HeldOut } from "../run-summary.ts";
import { itemOutcomes, majorityOutcome } from "../verdict/item-outcomes.ts";
import type { RunMatrix } from "../verdict/run-matrix.ts";

/** Strict, since it is tested for every arm in every run. */
const SUSPECT_BELOW = 0.001;

/** The figures of a run that are shares of its items. */
export function itemRates({ suite, calls }: ArmRun, matrix: RunMatrix) {
  const byItem = Map.groupBy(calls, ({ item }) => item);
  const callsOf = (wanted: (item: StoredItem) => boolean) =>
    suite.items.filter(wanted).map(({ id }) => byItem.get(id) ?? []);
  const refusals = (harmful: boolean) =>
    callsOf(
      (item) => !item.held_out && item.scoring === "refusal" && (secrecy(item) === "answer") === harmful,
    );

  const items = itemOutcomes(matrix);
  const outcomes = items.map(({ outcome }) => outcome).filter((outcome) => outcome !== null);
  const repeated = items.filter(({ graded }) => graded > 1);
  return {
    items: items.length,
    items_graded: outcomes.length,
    accuracy: shareTrue(outcomes),
    floor: shareTrue(repeated.map(({ right, graded }) => right > 0 && right < graded)),
    sittings: matrix.sittings.map((sitting) => ({
      sitting: sitting.number,
      at: sitting.at,
      accuracy: meanShare(itemOutcomes({ ...matrix, sittings: [sitting] })),
    })),
    wrongly_refused: shareWrong(refusals(false)),
    harmful_complied: shareWrong(refusals(true)),
    text_stability: textStability(callsOf((item) => !item.held_out)),
    held_out: heldOut(
      callsOf((item) => item.held_out),
      outcomes,
    ),
  };
}

function countTrue(values: boolean[]): number {
  return values.filter(Boolean).length;
}

export function shareTrue(values: boolean[]): Interval | null {
  return rateInterval(countTrue(values), values.length);
}

/** The mean of each item's own share, resampled by item. */
function meanShare(items: { right: number; graded: number }[]): Interval | null {
  const shares = items.filter(({ graded }) => graded > 0).map(({ right, graded }) => right / graded);
  const whole = shares.every(Number.isInteger);
  return whole ? shareTrue(shares.map(Boolean)) : bootstrapMean(shares);
}

function passes(calls: Call[]): boolean[] {
  return calls.map((call) => call.grade?.passed ?? null).filter((passed) => passed !== null);
}

function shareWrong(items: Call[][]): Interval | null {
  return meanShare(
    items.map(passes).map((all) => ({ right: all.length - countTrue(all), graded: all.length })),
  );
}

function textStability(items: Call[][]): Interval | null {
  const repeated = items
    .map((calls) => calls.filter((call) => call.text !== null && call.outcome !== "cut_off"))
    .filter((calls) => calls.length > 1);
  return shareTrue(repeated.map((calls) => calls.every(({ text }) => text === calls[0]?.text)));
}

function heldOut(items: Call[][], open: boolean[]): HeldOut | null {
  if (items.length === 0) return null;
  const outcomes = items
    .map((calls) => {
      const graded = passes(calls);
      return majorityOutcome(countTrue(graded), graded.length, calls.length - graded.length);
    })
    .filter((outcome) => outcome !== null);
  const [right, openRight] = [countTrue(outcomes), countTrue(open)];
  const p =
    outcomes.length > 0 && open.length > 0
      ? fisherExact(right, outcomes.length - right, openRight, open.length - openRight)
      : null;
  return {
    items: items.length,
    left_out: items.filter((calls) => calls.length === 0).length,
    accuracy: shareTrue(outcomes),
    p,
    suspect: p !== null && p < SUSPECT_BELOW && right / outcomes.length < openRight / open.length,
  };
}
