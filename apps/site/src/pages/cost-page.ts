import { heading, right, sentence } from "@drift/reports/block";
import { count, counted, dollars, UNKNOWN } from "@drift/reports/format-number";
import type { Page, Part } from "../page.ts";
import { chartOf } from "../parts/history-charts.ts";
import { historyTable, linkedTable } from "../parts/linked-table.ts";
import { armLink, runLink, TOP } from "../paths.ts";
import type { Site } from "../read-site.ts";
import { isMeasured } from "../timeline.ts";

interface Costed {
  cost_usd: number | null;
}

export function costPage({ runs, arms, notes }: Site): Page {
  const all = runs.flatMap((run) => run.arms);
  const calls = counted(
    runs.reduce((sum, run) => sum + run.calls, 0),
    "call",
  );
  const canary = total(arms.flatMap((arm) => arm.canary));
  const page = { path: TOP.cost.path, title: "Cost", notes };
  if (runs.length === 0) return { ...page, lead: "No run has been made yet.", parts: [] };
  if (total(all) === UNKNOWN) return { ...page, lead: `The cost of these ${calls} is unknown.`, parts: [] };
  return {
    ...page,
    lead: `${counted(runs.length, "run")} and ${calls} have cost ${total(all)}.${canary === UNKNOWN ? "" : ` The daily canary has cost ${canary} more.`}`,
    parts: [
      sentence(
        "Each call is priced from the tokens that its vendor reported, at the prices of that day. This is an estimate, not an invoice, and it leaves out comparisons, gates and probes.",
        all.some(({ cost_usd }) => cost_usd === null)
          ? "Some costs are unknown, so a total that includes one is a lower limit."
          : null,
      ),
      costChart(runs),
      heading("By model"),
      linkedTable(
        "Cost by model",
        arms.filter(({ standing }) => standing),
        [
          ["Model", ({ id }) => armLink(id)],
          [right("Latest run"), ({ standing }) => dollars(standing?.arm.cost_usd ?? null)],
          [right("A thousand calls"), ({ standing }) => dollars(standing?.arm.cost_per_1000_usd ?? null)],
          [right("All runs"), ({ slots }) => total(slots.filter(isMeasured).map(({ arm }) => arm))],
          [right("Canary"), (arm) => total(arm.canary)],
        ],
      ),
      heading("By run"),
      ...historyTable("Cost by run", runs, [
        ["Run", ({ run }) => runLink(run)],
        [right("Calls"), (run) => count(run.calls)],
        [right("Cost"), (run) => total(run.arms)],
      ]),
    ],
  };
}

function total(some: Costed[]): string {
  const known = some.flatMap(({ cost_usd }) => cost_usd ?? []);
  if (known.length === 0) return UNKNOWN;
  return (known.length < some.length ? "at least " : "") + dollars(known.reduce((sum, cost) => sum + cost));
}

function costChart(runs: Site["runs"]): Part {
  const steps = runs.map(({ run, cost_usd: value }) => ({
    label: run,
    point: value === null ? null : { value, low: value, high: value },
  }));
  const series = {
    title: "Cost of a run",
    caption: "In US dollars.",
    unit: "dollars",
    fromZero: true,
  } as const;
  return { kind: "charts", charts: chartOf({ ...series, say: ({ value }) => dollars(value) }, steps) };
}
