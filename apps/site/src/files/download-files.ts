import { writeCsv } from "@drift/input/write-csv";
import { type AnswerRow, answerRows } from "@drift/records/export/answer-rows";
import { formatAnswers } from "@drift/records/export/format-answers";
import { pairingKey } from "@drift/records/stored-suite";
import { DOWNLOADS } from "../paths.ts";
import type { Published } from "../read-items.ts";
import type { Site } from "../read-site.ts";

const PLAIN = ["verdict", "reason", "detectable", "calls", "graded", "cost_usd"] as const;
const RATES = ["accuracy", "floor", "change"] as const;
const OF_DAY = ["day", "state", "prompts", "answered", "unfamiliar", "simulated", "imported"] as const;
const OF_RUN = ["run", "started_at", "simulated", "imported"] as const;

export function* downloadFiles(
  { runs, arms }: Site,
  published: Published,
): Generator<[string, Iterable<string>]> {
  yield [DOWNLOADS.figures, figures(runs)];
  if (arms.some(({ canary }) => canary.length > 0)) yield [DOWNLOADS.canary, canaryDays(arms)];
  if (published.itemCount === 0) return;
  yield [DOWNLOADS.answers, formatAnswers(latestAnswers(published), "csv")];
  yield [DOWNLOADS.items, items(published)];
}

function figures(runs: Site["runs"]): string {
  const header = [
    ...OF_RUN,
    "arm",
    ...PLAIN,
    ...RATES.flatMap((name) => [name, `${name}_low`, `${name}_high`]),
  ];
  const rows = runs.flatMap((run) =>
    run.arms.map((arm) => [
      ...OF_RUN.map((name) => run[name]),
      arm.id,
      ...PLAIN.map((name) => arm[name]),
      ...RATES.flatMap((name) => [arm[name]?.value ?? null, arm[name]?.low ?? null, arm[name]?.high ?? null]),
    ]),
  );
  return writeCsv([header, ...rows]);
}

function canaryDays(arms: Site["arms"]): string {
  const rows = arms.flatMap(({ id, canary }) =>
    canary.map((row) => [id, ...OF_DAY.map((name) => row[name])]),
  );
  return writeCsv([["arm", ...OF_DAY], ...rows]);
}

/** A prompt is given once, among the items. An error's text may name a private host, so only the fact is kept. */
function* latestAnswers({ armRuns }: Published): Generator<AnswerRow> {
  for (const armRun of armRuns) {
    for (const row of answerRows(armRun))
      yield { ...row, input: null, item_details: null, error: row.error && "failed" };
  }
}

function* items({ armRuns }: Published): Generator<string> {
  const distinct = new Map(
    armRuns.flatMap(({ suite }) => suite.items.map((item) => [pairingKey(item), item])),
  );
  for (const { id, hash, block, input = null, expected = null, scoring = null } of distinct.values()) {
    yield `${JSON.stringify({ id, hash, block, input, expected, scoring })}\n`;
  }
}
