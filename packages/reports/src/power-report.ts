import type { ArmPower, PanelPower } from "@drift/analysis/power/panel-power";
import type { PlanName } from "@drift/analysis/power/plans";
import { type Block, heading, list, right, sentence, table } from "./block.ts";
import { count, counted, dollars, points, rate } from "./format-number.ts";
import { provenanceSentence } from "./sentences/provenance-sentence.ts";

const PLANS: Record<PlanName, string> = {
  now: "As now",
  asked: "As asked",
  spread: "Over five days",
  half_items: "Half the items",
  double_items: "Twice the items",
  double_repeats: "Twice the repeats",
  double_sittings: "Twice the days",
};

export function powerReport(power: PanelPower): Block[] {
  const notes = [
    "Each drop is the smallest that would be found four times in five, if that many items went from right to wrong.",
    "New items are taken to be as noisy and as dear as the old. More repeats within a day gain this much at best, since a day's calls tend to lean one way.",
  ];
  return [
    heading("What drift can detect", 1),
    sentence(provenanceSentence(power)),
    ...power.arms.flatMap(armBlocks),
    ...(power.arms.some(({ plans }) => plans.length > 0) ? [heading("Notes"), list(notes)] : []),
  ];
}

function armBlocks(arm: ArmPower): Block[] {
  const drop = (size: number | null): string => (size === null ? "too few items" : points(size));
  return [
    heading(arm.id),
    sentence(...armSentences(arm)),
    table(
      ["Plan", ...["Items", "Repeats", "Days", "After 1 run", "After 3 runs", "Cost a run"].map(right)],
      arm.plans.map((plan) => [
        PLANS[plan.plan],
        ...[plan.items, plan.repeats, plan.sittings].map(count),
        ...[plan.detectable, plan.detectable_pooled].map(drop),
        dollars(plan.cost_usd),
      ]),
    ),
  ];
}

function armSentences({ reason, run, floor, detectable, measured_over }: ArmPower): (string | null)[] {
  if (reason === "no_verdict")
    return ["It has no finished run with enough answers, so its noise is unknown."];
  if (reason === "one_call") {
    return ["One call an item shows nothing of its noise. A second run, or repeats, will."];
  }
  return [
    detectable === null
      ? "It has too few items for the next run to find any drop."
      : `The next run can find a drop of ${points(detectable)}.`,
    floor && `Its floor was ${rate(floor)} in run ${run}.`,
    measured_over === 1
      ? "The noise was measured in one sitting, and may be greater from day to day."
      : `The noise was measured over ${counted(measured_over, "sitting")}.`,
  ];
}
