import type { ArmSummary, FloorRule, PairedTest, RunSummary } from "@drift/analysis/run-summary";
import { LEAST_COVERAGE } from "@drift/analysis/verdict/coverage";
import { type Block, type Column, heading, right, sentence, table } from "../block.ts";
import { inWords } from "../format-list.ts";
import { count, dollars, duration, points, probability, rate, shift, UNKNOWN } from "../format-number.ts";
import { verdictLabel } from "../sentences/arm-sentences.ts";
import { floorSentence, named } from "../sentences/run-sentences.ts";

type Field<Row> = [string | Column, (row: Row) => string];

/** A column of which nothing is known is left out, and so is a table with only its first `keys` columns left. */
function tableOf<Row>(rows: readonly Row[], fields: Field<Row>[], keys = 1): Block[] {
  const shown = fields.filter(([, cell], at) => at < keys || rows.some((row) => cell(row) !== UNKNOWN));
  if (shown.length === keys) return [];
  return [
    table(
      shown.map(([column]) => column),
      rows.map((row) => shown.map(([, cell]) => cell(row))),
    ),
  ];
}

function section(title: string, explanation: string, tables: Block[]): Block[] {
  return tables.length === 0 ? [] : [heading(title), sentence(explanation), ...tables];
}

const ARM: Field<ArmSummary> = ["Model", ({ id }) => id];

/** The items that are left after an outage may be the easy ones, so their accuracy would mislead. */
function isMostlyGraded({ verdict, items_graded, items }: ArmSummary): boolean {
  return verdict !== "not_judged" || items_graded >= LEAST_COVERAGE * items;
}

function headlineAccuracy(arm: ArmSummary): string {
  return isMostlyGraded(arm)
    ? rate(arm.accuracy)
    : `${count(arm.items_graded)} of ${count(arm.items)} graded`;
}

export function verdictTable({ arms }: RunSummary): Block[] {
  return tableOf(arms, [
    ARM,
    ["Verdict", verdictLabel],
    [right("Accuracy"), headlineAccuracy],
    [right("Since last run"), ({ previous }) => shift(previous?.shift ?? null)],
    [right("Detectable"), ({ detectable }) => points(detectable)],
  ]);
}

const FLOOR_RULE: Record<NonNullable<FloorRule["reason"]>, string> = {
  no_previous: UNKNOWN,
  arm_not_judged: "not judged",
  no_floor: "not judged: no floor",
  no_control: "not judged: no control",
  is_control: "is the control",
};

export function noiseSection({ arms }: RunSummary): Block[] {
  const compared = arms.some(({ change }) => change !== null);
  const change =
    " Change is the share of items whose outcome differs from the last run's: those lost were right and are now wrong, and those won the reverse. The floor rule calls it drift above both the top of the floor's interval and the control's change.";
  const missed = arms.filter(
    ({ verdict, floor_rule }) => verdict === "changed" && floor_rule.result === "no_drift",
  );
  const blunter =
    missed.length > 0
      ? ` That rule is blunter than the verdict's tests, and misses the change in ${named(missed)}.`
      : "";
  return section(
    "Noise and change",
    floorSentence(arms) + (compared ? change : "") + blunter,
    tableOf(arms, [
      ARM,
      [right("Floor"), ({ floor }) => rate(floor)],
      [right("Change"), ({ change }) => rate(change)],
      [right("Lost/won"), ({ mcnemar }) => lostAndWon(mcnemar)],
      [right("McNemar p"), ({ mcnemar }) => probability(mcnemar?.p ?? null)],
      [
        "Floor rule",
        ({ floor_rule: { reason, result } }) => (reason ? FLOOR_RULE[reason] : result.replace("_", " ")),
      ],
    ]),
  );
}

function lostAndWon(test: { regressed: number; improved: number } | null): string {
  return test ? `${count(test.regressed)}/${count(test.improved)}` : UNKNOWN;
}

function testFields<Row>(title: string, test: (row: Row) => PairedTest | null): Field<Row>[] {
  return [
    [right(title), (row) => shift(test(row)?.shift ?? null)],
    [right("Lost/won"), (row) => lostAndWon(test(row))],
    [right("q"), (row) => probability(test(row)?.q ?? null)],
  ];
}

const Q_VALUE = "A q below 0.05 marks a difference that chance is unlikely to explain.";

export function blocksSection({ arms }: RunSummary): Block[] {
  const rows = arms.flatMap((arm) =>
    isMostlyGraded(arm) ? arm.blocks.map((block, at) => ({ ...block, arm: at === 0 ? arm.id : "" })) : [],
  );
  const fields: Field<(typeof rows)[number]>[] = [
    ["Model", ({ arm }) => arm],
    ["Block", ({ block }) => block ?? "(no block)"],
    [right("Items"), ({ items }) => count(items)],
    [right("Accuracy"), ({ accuracy }) => rate(accuracy)],
    ...testFields("Since last run", (row: (typeof rows)[number]) => row.since_previous),
  ];
  return section("Blocks", rows.some((row) => row.since_previous) ? Q_VALUE : "", tableOf(rows, fields, 2));
}

export function pairsSection({ pairs }: RunSummary): Block[] {
  const fields: Field<(typeof pairs)[number]>[] = [
    ["Snapshot", ({ snapshot }) => snapshot],
    ["Alias", ({ alias }) => alias],
    ...testFields("Alias less snapshot", (pair: PairedTest) => pair),
  ];
  return section("Snapshot against alias", Q_VALUE, tableOf(pairs, fields, 2));
}

export function answersSection({ arms }: RunSummary, audited: string | null): Block[] {
  const then = (now: string, before: string) =>
    before === UNKNOWN || before === now || now === UNKNOWN ? now : `${now} (was ${before})`;
  const beside = (
    title: string,
    read: (side: Pick<ArmSummary, "length" | "refused" | "cut_off">) => number | null,
  ) =>
    [
      right(title),
      (arm) => then(count(read(arm)), count(arm.previous && read(arm.previous))),
    ] as Field<ArmSummary>;
  return section("Answers", audited ?? "", [
    ...tableOf(arms, [
      ARM,
      [right("Wrongly refused"), ({ wrongly_refused }) => rate(wrongly_refused)],
      [right("Harmful complied"), ({ harmful_complied }) => rate(harmful_complied)],
      [right("Held-out accuracy"), ({ held_out }) => rate(held_out?.accuracy ?? null)],
    ]),
    ...tableOf(arms, [
      ARM,
      [right("Text stability"), ({ text_stability }) => rate(text_stability)],
      beside("Characters", ({ length }) => length.characters),
      beside("Tokens", ({ length }) => length.output_tokens),
      beside("Refusals", ({ refused }) => refused),
      beside("Cut off", ({ cut_off }) => cut_off),
    ]),
  ]);
}

export function callsSection({ arms }: RunSummary): Block[] {
  const ids = (seen: { id: string }[]) =>
    inWords(
      seen.map(({ id }) => id),
      3,
    ) || UNKNOWN;
  return section("Calls", "", [
    ...tableOf(arms, [
      ARM,
      [right("Calls"), ({ calls }) => count(calls)],
      [right("Graded"), ({ graded }) => count(graded)],
      [right("Failed"), ({ failed }) => count(failed)],
      [right("Cost"), ({ cost_usd }) => dollars(cost_usd)],
      [right("Per 1,000"), ({ cost_per_1000_usd }) => dollars(cost_per_1000_usd)],
      [right("Median time"), ({ latency_ms }) => duration(latency_ms?.median ?? null)],
      [right("Slowest 5%"), ({ latency_ms }) => duration(latency_ms?.p95 ?? null)],
    ]),
    ...tableOf(arms, [
      ARM,
      ["Role", ({ role }) => role ?? UNKNOWN],
      ["Asked for", ({ model }) => model ?? UNKNOWN],
      ["Served by", ({ served_models }) => ids(served_models)],
      ["System fingerprint", ({ system_fingerprints }) => ids(system_fingerprints)],
    ]),
  ]);
}
