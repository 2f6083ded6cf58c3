import type { Change } from "@drift/analysis/change";
import type { Explanation } from "@drift/analysis/explain-change";
import type { MeasureSummary } from "@drift/analysis/run-summary";
import { addDays } from "@drift/monitor/calendar";
import { heading, list, right, sentence } from "@drift/reports/block";
import { count, counted, probability, rate, shift, UNKNOWN } from "@drift/reports/format-number";
import { moment } from "@drift/reports/format-time";
import { changeSentences, withdrawalSentence } from "@drift/reports/sentences/change-sentences";
import { findingTitle } from "@drift/reports/sentences/finding-sentences";
import { changePath } from "@drift/reports/site-paths";
import { changeSummary } from "../change-findings.ts";
import type { Page, Part } from "../page.ts";
import { beforeAndAfter, questionParts } from "../parts/answer-parts.ts";
import { canaryChart } from "../parts/canary-chart.ts";
import { changeCards } from "../parts/change-cards.ts";
import { ACCURACY, CHART_KEY, historyCharts } from "../parts/history-charts.ts";
import { linkedTable } from "../parts/linked-table.ts";
import { armLink, runLink, TOP } from "../paths.ts";
import { provenanceNotes } from "../provenance-notes.ts";
import type { SiteArm } from "../read-arms.ts";
import type { Published } from "../read-items.ts";
import type { Site } from "../read-site.ts";
import { changeOf, changeStanding } from "../states.ts";
import { isMeasured, type Measured } from "../timeline.ts";

const RUNS_EACH_SIDE = 9;
const DAYS_EACH_SIDE = 15;
const LONGEST_PROMPT = 900;
const ITEMS_IN_VIEW = 3;

const SIGNAL_WORDS = { fired: "Moved", quiet: "No change detected", untested: "Not tested" };

export function changesPage({ changes, notes }: Site): Page {
  const [standing, withdrawn] = [
    changes.filter((each) => !each.withdrawn),
    changes.filter((each) => each.withdrawn),
  ];
  return {
    path: TOP.changes.path,
    title: "Changes",
    lead:
      changes.length === 0
        ? "No change is on record. That alone does not show that the models are steady: each model's page says what was compared, and what could have been found."
        : "Every time that a model moved beyond its own noise, newest first. Nothing is ever removed: a finding that did not hold is marked as withdrawn.",
    notes,
    parts: [
      ...(standing.length > 0 ? [changeCards(standing)] : []),
      ...(withdrawn.length > 0 ? [heading("Withdrawn"), changeCards(withdrawn)] : []),
    ],
  };
}

export function changePage(arm: SiteArm, change: Change, published: Published): Page {
  const explanations = published.explanations.get(change.id) ?? [];
  const lead = withdrawalSentence(change) ?? changeSummary(change);
  const found = arm.slots.filter(isMeasured).find((slot) => changeOf(slot, [change]));
  const place = found ? arm.slots.indexOf(found) : -1;
  const around = found
    ? arm.slots.slice(Math.max(0, place - RUNS_EACH_SIDE), place + RUNS_EACH_SIDE + 1)
    : [];
  const links = [
    { ...armLink(arm.id), text: `The history of ${arm.id}` },
    ...(found ? [{ ...runLink(found.run.run), text: `The report of run ${found.run.run}` }] : []),
  ];
  return {
    path: changePath(change.id),
    title: findingTitle(change),
    parent: TOP.changes,
    state: changeStanding(change),
    lead,
    notes: provenanceNotes([change, ...change.evidence, ...around.flatMap(({ run }) => run ?? [])]),
    parts: [
      list(changeSentences(change).filter((each) => !lead.includes(each))),
      historyCharts(arm, [{ ...ACCURACY, caption: CHART_KEY }], around),
      ...canaryAround(arm, change),
      ...explanations.flatMap((explanation, place) => [
        heading(place === 0 ? "Answers before and after" : "The canary's answers before and after"),
        ...answerParts(explanation),
      ]),
      ...(explanations.length === 0
        ? [heading("Answers before and after"), sentence(whyNoAnswers(change))]
        : []),
      ...(found ? testParts(found) : []),
      heading("On the record"),
      linkedTable("On the record", change.history, [
        ["Recorded", ({ at }) => moment(at)],
        ["Event", ({ event }) => (event === "evidence" ? "found again" : event)],
        ["Run or day", ({ run }) => run],
      ]),
      sentence(
        `With a copy of the record, \`drift explain ${change.id}\` shows the answers of every sitting that was compared.`,
      ),
      { kind: "links", links },
    ],
  };
}

function canaryAround({ canary }: SiteArm, change: Change): Part[] {
  const alarm = [change, ...change.evidence].find(({ source }) => source === "canary");
  if (!alarm) return [];
  const end = addDays(alarm.run, DAYS_EACH_SIDE);
  const to = canary.findLast(({ day }) => day <= end)?.day ?? alarm.run;
  return [canaryChart(canary, addDays(alarm.run, -DAYS_EACH_SIDE), to)];
}

function whyNoAnswers(change: Change): string {
  return [change, ...change.evidence].some(({ moved }) => moved > 0)
    ? "These prompts and answers are not published."
    : "No single item is behind this change.";
}

function answerParts({ items, moved }: Explanation): Part[] {
  const each = items.map((item): Part[] => [
    heading(item.block === null ? item.id : `${item.id} · ${item.block}`, 3),
    ...questionParts(item.input, item.expected, LONGEST_PROMPT),
    beforeAndAfter(item),
  ]);
  const more = each.slice(ITEMS_IN_VIEW);
  return [
    sentence(
      moved > items.length
        ? `These are the ${count(items.length)} that moved furthest, of ${counted(moved, "item")}.`
        : "These are the items that moved, furthest first.",
      "They were picked because they moved, so they are not typical of the whole suite.",
    ),
    ...each.slice(0, ITEMS_IN_VIEW).flat(),
    ...(more.length > 0
      ? [{ kind: "folded", summary: counted(more.length, "more item"), parts: more.flat() } as const]
      : []),
  ];
}

function testParts({ run, arm: { measures, compared } }: Measured): Part[] {
  if (!measures || !compared) return [];
  const answers = measures.answers.by === "floor_rule" ? "Items whose outcome changed" : "New answers";
  const rows: [string, Pick<MeasureSummary, "state"> & Partial<MeasureSummary>, typeof rate][] = [
    ["Share of right answers", measures.accuracy, shift],
    [answers, measures.answers, measures.answers.by === "floor_rule" ? rate : shift],
    ["New opening words", measures.wording, shift],
    ["Served model and token counts", measures.fingerprint, () => UNKNOWN],
  ];
  const sittings = (parts: typeof compared.before) =>
    counted(parts.flatMap((part) => part.sittings).length, "sitting");
  return [
    heading("The tests"),
    sentence(
      `Run ${run.run} compared ${sittings(compared.after)} with ${sittings(compared.before)} before,`,
      `on ${count(compared.items)} of ${counted(compared.of, "item")}. Sizes are in points, with 95% intervals.`,
    ),
    linkedTable("The tests", rows, [
      ["Signal", ([name]) => name],
      ["Result", ([, { state }]) => SIGNAL_WORDS[state]],
      [right("Size"), ([, { size }, say]) => say(size ?? null)],
      [right("p across items"), ([, { p }]) => probability(p?.items ?? null)],
      [right("p across sittings"), ([, { p }]) => probability(p?.sittings ?? null)],
    ]),
  ];
}
