import type { Appearance } from "@drift/analysis/gate/cards";
import type { Json } from "@drift/input/json";
import { writeCsv } from "@drift/input/write-csv";

const COLUMNS: Record<string, (each: Appearance) => Json> = {
  at: ({ decision }) => decision.at,
  run: ({ decision }) => decision.run,
  decision: ({ decision }) => decision.decision,
  simulated: ({ decision }) => decision.simulated,
  imported: ({ decision }) => decision.imported,
  side: ({ role }) => role,
  model: ({ side }) => side.model,
  prompt_hash: ({ side }) => side.prompt_hash,
  suite_hash: ({ decision }) => decision.suite_hash,
  calls: ({ side }) => side.calls,
  graded: ({ side }) => side.graded,
  input_tokens: ({ side }) => side.tokens?.input ?? null,
  output_tokens: ({ side }) => side.tokens?.output ?? null,
  cost_usd: ({ side }) => side.cost_usd,
  latency_median_ms: ({ side }) => side.latency_ms?.median ?? null,
  latency_p95_ms: ({ side }) => side.latency_ms?.p95 ?? null,
};

/** A row for each side of each decision, for a ledger outside the team: it holds no prompt, answer or item. */
export function costRows(appearances: Appearance[], format: "csv" | "jsonl"): string {
  const rows = appearances.map((each) =>
    Object.entries(COLUMNS).map(([name, read]) => [name, read(each)] as const),
  );
  if (format === "jsonl") return rows.map((row) => `${JSON.stringify(Object.fromEntries(row))}\n`).join("");
  return writeCsv([Object.keys(COLUMNS), ...rows.map((row) => row.map(([, value]) => value))]);
}
