import { latestAudit } from "@drift/analysis/refusal-audit";
import type { ArmSummary } from "@drift/analysis/run-summary";
import { auditNote } from "@drift/reports/audit-report";
import { heading, list, right, sentence } from "@drift/reports/block";
import { inWords } from "@drift/reports/format-list";
import { count, duration, points, probability, rate, shift, UNKNOWN } from "@drift/reports/format-number";
import { day } from "@drift/reports/format-time";
import { armNotes } from "@drift/reports/sentences/arm-notes";
import { baselineSentence, reasonSentence, steadySentence } from "@drift/reports/sentences/arm-sentences";
import { withdrawalSentence } from "@drift/reports/sentences/change-sentences";
import { floorSentence } from "@drift/reports/sentences/run-sentences";
import { armPath, feedPath } from "@drift/reports/site-paths";
import { changeSummary } from "../change-findings.ts";
import type { Page, Part } from "../page.ts";
import { aboutArm, armRows, rateFigure } from "../parts/arm-rows.ts";
import { canaryParts } from "../parts/canary-parts.ts";
import { changeCards } from "../parts/change-cards.ts";
import { ACCURACY, CHART_KEY, historyCharts, LATENCY, NOISE } from "../parts/history-charts.ts";
import { type Field, historyTable, linkedTable } from "../parts/linked-table.ts";
import { API, changeLink, runLink, TOP } from "../paths.ts";
import type { SiteArm } from "../read-arms.ts";
import type { Site } from "../read-site.ts";
import { slotState } from "../states.ts";
import { isMeasured, type Measured, type Slot } from "../timeline.ts";

const ROLES =
  "A snapshot is an id that its vendor says will not change. An alias is one that the vendor may point at a new model. A control has open weights, which cannot change.";

export function armsPage({ arms, notes, staleAfter }: Site): Page {
  const [current, former] = [arms.filter((arm) => arm.current), arms.filter((arm) => !arm.current)];
  return {
    path: TOP.arms.path,
    title: "Models",
    lead: arms.length > 0 ? ROLES : "No model is in the record yet.",
    notes,
    staleAfter,
    parts: [
      ...(current.length > 0 ? [armRows(current)] : []),
      ...(former.length > 0 ? [heading("No longer measured"), armRows(former)] : []),
    ],
  };
}

export function armPage(site: Site, arm: SiteArm): Page {
  const others = arm.changes.filter((change) => change !== arm.change);
  const feeds = [
    { text: "Atom feed", path: feedPath("xml", arm.id) },
    { text: "JSON feed", path: feedPath("json", arm.id) },
  ];
  return {
    path: armPath(arm.id),
    title: arm.id,
    parent: TOP.arms,
    state: arm.state,
    lead: [arm.note, ...verdictSentences(arm)].filter((each) => each !== null).join(" "),
    notes: arm.notes,
    staleAfter: site.staleAfter,
    parts: [
      {
        kind: "links",
        links: arm.change ? [changeLink(arm.change.id, "See the evidence for this change")] : [],
      },
      ...(arm.endsAt
        ? [{ kind: "notice", text: `Its vendor will retire it on ${day(arm.endsAt)}.` } as const]
        : []),
      ...(arm.standing ? standingParts(site, arm, arm.standing) : []),
      ...(arm.standing ? historyParts(arm, arm.standing) : []),
      ...canaryParts(arm, site.now),
      ...(others.length > 0 ? [heading(arm.change ? "Other changes" : "Changes"), changeCards(others)] : []),
      ...(arm.standing ? detailParts(arm, arm.standing) : []),
      heading("Follow this model"),
      { kind: "links", links: [...feeds, { text: "Its history as JSON", path: API.arm(arm.id) }] },
    ],
  };
}

function verdictSentences({ standing, change, basis }: SiteArm): (string | null)[] {
  if (change) return [withdrawalSentence(change) ?? changeSummary(change)];
  if (standing === null || basis === "silence") return [];
  const { run, arm } = standing;
  return [steadySentence(arm), baselineSentence(arm), reasonSentence(run, arm)];
}

function standingParts({ records }: Site, siteArm: SiteArm, { run, arm }: Measured): Part[] {
  const figures = [
    rateFigure("Accuracy", arm.accuracy),
    rateFigure("Noise floor", arm.floor),
    { label: "Detectable drop", value: points(arm.detectable) },
    rateFigure("Held-out accuracy", arm.held_out?.accuracy ?? null),
    rateFigure("Wrongly refused", arm.wrongly_refused),
  ];
  return [
    { kind: "figures", figures: figures.filter(({ value }) => value !== UNKNOWN) },
    { kind: "links", links: [{ ...runLink(run.run), text: `From run ${run.run}`, note: aboutArm(siteArm) }] },
    list([...armNotes(arm), auditNote([arm], latestAudit(records))]),
  ];
}

function historyParts(arm: SiteArm, standing: Measured): Part[] {
  return [
    heading("Over time"),
    sentence(CHART_KEY, floorSentence([standing.arm])),
    historyCharts(arm, [ACCURACY, ...NOISE]),
  ];
}

function detailParts(arm: SiteArm, standing: Measured): Part[] {
  return [
    ...blockParts(standing),
    ...servingParts(arm),
    heading("Every run"),
    ...historyTable("Every run", arm.slots, runFields(arm)),
  ];
}

function blockParts({ run, arm }: Measured): Part[] {
  if (arm.blocks.every(({ block }) => block === null)) return [];
  return [
    heading("By block"),
    sentence(
      `In run ${run.run}. Differences are in points, and a q below 0.05 marks one that chance is unlikely to explain.`,
    ),
    linkedTable("By block", arm.blocks, [
      ["Block", ({ block }) => block ?? "(no block)"],
      [right("Items"), ({ items }) => count(items)],
      [right("Accuracy"), ({ accuracy }) => rate(accuracy)],
      [right("Since last run"), (block) => shift(block.since_previous?.shift ?? null)],
      [right("q"), (block) => probability(block.since_previous?.q ?? null)],
    ]),
  ];
}

function servingParts(arm: SiteArm): Part[] {
  const spells: { model: string; from: string; to: string }[] = [];
  for (const { run, arm: summary } of arm.slots.filter(isMeasured)) {
    const model = inWords(summary.served_models.map(({ id }) => id).sort(), 3);
    const last = spells.at(-1);
    if (last?.model === model) last.to = run.run;
    else if (model) spells.push({ model, from: run.run, to: run.run });
  }
  if (spells.length === 0 && !arm.slots.some((slot) => slot.arm?.latency_ms)) return [];
  return [
    heading("How it is served"),
    ...historyTable("Served model", spells, [
      ["The vendor says it served", ({ model }) => model],
      ["From run", ({ from }) => runLink(from)],
      ["To run", ({ to }) => runLink(to)],
    ]),
    historyCharts(arm, [LATENCY]),
  ];
}

function runFields({ changes }: SiteArm): Field<Slot>[] {
  const figure = (title: string, read: (arm: ArmSummary) => string): Field<Slot> => [
    right(title),
    ({ arm }) => (arm ? read(arm) : UNKNOWN),
  ];
  return [
    ["Run", ({ run, label }) => (run ? runLink(run.run) : label)],
    ["Verdict", (slot) => slotState(slot, changes)],
    figure("Accuracy", ({ accuracy }) => rate(accuracy)),
    figure("Since last run", ({ previous }) => shift(previous?.shift ?? null)),
    figure("Floor", ({ floor }) => rate(floor)),
    figure("Change", ({ change }) => rate(change)),
    figure("Median time", ({ latency_ms }) => duration(latency_ms?.median ?? null)),
  ];
}
