import { heading, sentence } from "@drift/reports/block";
import type { Page, Part } from "../page.ts";
import { linkedTable } from "../parts/linked-table.ts";
import { API, DOWNLOADS, TOP } from "../paths.ts";
import type { Site } from "../read-site.ts";

/** `written` holds the paths of the site's files, so that only those which exist are offered. */
export function dataPage(site: Site, written: ReadonlySet<string>): Page {
  const offer = (files: [string, string][]): Part => ({
    kind: "links",
    links: files.filter(([path]) => written.has(path)).map(([path, note]) => ({ text: path, path, note })),
  });
  return {
    path: TOP.data.path,
    title: "Data",
    lead: "Every figure here comes from an append-only record of raw answers. Anyone with a copy can check it offline, with no key and at no cost.",
    notes: site.notes,
    parts: [
      heading("Downloads"),
      offer([
        [DOWNLOADS.figures, "A row for each model in each run, with its verdict and intervals."],
        [DOWNLOADS.canary, "A row for each model on each day of the canary."],
        [DOWNLOADS.answers, "Each model's latest published answers, a row a call."],
        [DOWNLOADS.items, "The published items, with their prompts and keys."],
      ]),
      ...checkParts(site),
      heading("JSON API"),
      sentence(
        "Plain files, rewritten at each build. Rates are fractions with 95% intervals, and what is unknown is null.",
      ),
      offer([
        [API.status, "Each model's state now, and the time after which that is out of date."],
        [API.changes, "Every change, withdrawn ones included."],
        [API.latest, "The latest run's report."],
        [API.runs, "Every run, with the path of its report."],
      ]),
      {
        kind: "folded",
        summary: "Each model's history",
        parts: [offer(site.arms.map(({ id }) => [API.arm(id), id]))],
      },
      { kind: "links", links: [{ text: "Badges for a README", path: "badges/" }] },
    ],
  };
}

function checkParts({ records, runs }: Site): Part[] {
  const head = records.heads().at(-1);
  if (head === undefined) return [];
  const suites = new Map(
    runs.flatMap(({ arms }) => arms.map(({ suite }) => [suite.hash, suite.name] as const)),
  );
  return [
    heading("Check the record"),
    sentence(
      "The record is the records folder of the project that publishes this site. Each line holds the hash of the one before, and manifests hold the hash of every file.",
      "In a copy of the project, this proves that nothing behind this site was edited or removed. The hash is the newest manifest's: keep it, and you can hold any later copy to it.",
    ),
    { kind: "code", text: `drift verify --head ${head}` },
    sentence("This grades every stored answer again, and rebuilds each report byte for byte:"),
    { kind: "code", text: "drift replay" },
    sentence("And this gives the answers of every run as a table:"),
    { kind: "code", text: "drift export > answers.csv" },
    linkedTable(
      "Suites",
      [...suites],
      [
        ["Suite", ([, name]) => name],
        ["Hash of its content", ([hash]) => hash],
      ],
    ),
  ];
}
