import type { GateBlock, Outcome, Rise, Ruling } from "@drift/analysis/gate/decision";
import { type Prospect, WANTED_CHANCE } from "@drift/analysis/gate/pass-chance";
import { doubtSentence } from "../compare/side-notes.ts";
import { count, counted, dollars, duration, percent, points, pointsRange } from "../format-number.ts";

export const OUTCOME_WORDS: Record<Outcome, string> = {
  pass: "Pass",
  block: "Block",
  inconclusive: "Inconclusive",
};

/** Why the gate decided as it did, the deciding reasons first. */
export function reasons(ruling: Ruling): string[] {
  const { blocks, cost, latency, doubts, limits, decision, accuracy } = ruling;
  const others = [
    ...blocks
      .filter(({ vote }) => vote === "block")
      .slice(0, 3)
      .map(blockSentence),
    ...(cost?.blocks ? [costSentence(cost, limits.cost_rise)] : []),
    ...(latency?.blocks ? [latencySentence(latency, limits.latency_rise)] : []),
    ...doubts.map(doubtSentence),
  ];
  const own = accuracySentence(ruling);
  return decision === accuracy && doubts.length === 0 ? [own, ...others] : [...others, own];
}

function accuracySentence({ difference, accuracy, items, limits, items_to_settle }: Ruling): string {
  if (difference === null) return "No item was answered on both sides.";
  const { value } = difference;
  const moved =
    Math.abs(value) < 1e-9
      ? "the same as the baseline"
      : `${points(value)} ${value < 0 ? "lower" : "higher"}`;
  const seen = `On ${counted(items, "item")} the candidate scored ${moved} (95% interval ${pointsRange(difference)})`;
  const loss = `a loss of ${points(limits.margin)}`;
  if (accuracy === "pass") return `${seen}, which rules out ${loss}.`;
  if (accuracy === "block") return `${seen}: it is worse, and may be so by ${points(limits.margin)} or more.`;
  const remedy =
    items_to_settle === null
      ? "More items are unlikely to settle it."
      : `If the sides went on differing like this, ${counted(items_to_settle, "item")} would settle it.`;
  return `${seen}, which neither shows that it is worse nor rules out ${loss}. ${remedy}`;
}

export function blockSentence({ name, items, difference }: GateBlock): string {
  const size = `${points(difference.value)} (${pointsRange(difference)})`;
  return `The block ${name}, of ${counted(items, "item")}, ${difference.value < 0 ? "fell" : "rose"} by ${size}.`;
}

export function costSentence({ baseline, candidate, blocks }: Rise, limit: number): string {
  return `A thousand calls cost ${dollars(1000 * candidate)}, against ${dollars(1000 * baseline)}${overLimit(blocks, limit)}.`;
}

export function latencySentence({ baseline, candidate, blocks }: Rise, limit: number): string {
  return `The median call took ${duration(candidate)}, against ${duration(baseline)}${overLimit(blocks, limit)}.`;
}

function overLimit(blocks: boolean, limit: number): string {
  return blocks ? `, which is over the limit of ${Number((100 * limit).toFixed(6))}% more` : "";
}

/** The chance is computed and not sampled, so it has no interval; what it assumes is said. */
export function prospectSentence(
  { items, margin, noise, chance, needed_margin, needed_items }: Prospect,
  measured: boolean,
): string {
  const basis = measured ? "as was measured" : "as is usual; `drift gate aa` measures it";
  const often =
    chance === 0 ? "can never pass" : `passes about ${Math.min(99, Math.round(100 * chance))} times in 100`;
  const said = `With ${counted(items, "item")} and a margin of ${points(margin)}, an unchanged candidate ${often}, if ${percent(noise)} of items differ by chance (${basis}).`;
  const ways = [
    needed_items !== null && `${count(needed_items)} items`,
    needed_margin !== null && `a margin of ${points(needed_margin)}`,
  ].filter(Boolean);
  return ways.length === 0 ? said : `${said} For ${100 * WANTED_CHANCE} in 100, use ${ways.join(" or ")}.`;
}
