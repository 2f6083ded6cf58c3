import type { Comparison, Side } from "@drift/analysis/compare/comparison";
import { type Block, right, table } from "../block.ts";
import { count, duration, probability, rate, shift, UNKNOWN } from "../format-number.ts";
import { sideNames } from "./comparison-sentences.ts";
import { money } from "./format-money.ts";

export function sidesTable(comparison: Comparison): Block {
  const { baseline, candidate, score } = comparison;
  const row = (title: string, read: (side: Side) => string) => [title, read(baseline), read(candidate)];
  const partial = [baseline, candidate].some((side) => side.score?.value !== side.passed?.value);
  const rows = [
    ["Score, on shared items", rate(score?.baseline ?? null), rate(score?.candidate ?? null)],
    ...(partial ? [row("Passed", (side) => rate(side.passed))] : []),
    row("Calls graded", (side) => `${count(side.graded)} of ${count(side.calls)}`),
    row("Spend", (side) => money(side.spend_usd)),
    row("A correct answer", (side) => money(side.usd_per_correct)),
    row("Tokens", ({ tokens }) =>
      tokens ? `${count(tokens.input)} in, ${count(tokens.output)} out` : UNKNOWN,
    ),
    row("Latency: median, p95", ({ latency_ms: ms }) =>
      ms ? `${duration(ms.median)}, ${duration(ms.p95)}` : UNKNOWN,
    ),
  ];
  return table(["Figure", ...sideNames(comparison).map(right)], rows);
}

export function subgroupsTable({ subgroups, alpha, verdict }: Comparison): Block {
  const finding = (q: number, value: number) =>
    q >= alpha || verdict === "inconclusive" ? "" : value < 0 ? "worse" : "better";
  return table(
    ["Subgroup", ...["Items", "Baseline", "Candidate", "Difference", "q"].map(right), "Found"],
    subgroups.map(({ name, items, baseline, candidate, difference, q }) => [
      name,
      count(items),
      rate(baseline),
      rate(candidate),
      shift(difference),
      probability(q),
      finding(q, difference.value),
    ]),
  );
}
