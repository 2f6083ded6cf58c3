import { listChanges } from "@drift/analysis/list-changes";
import { standingConclusion } from "@drift/analysis/summary/conclusion";
import type { Records } from "@drift/records/records";
import { changeNews } from "./news/change-news.ts";
import { reportNews } from "./news/report-news.ts";
import type { News } from "./news.ts";

/** Each change as it now stands and the report of each run that has ended, oldest first. */
export function listNews(records: Records): News[] {
  const reports = records.runs("monitor").flatMap(({ run }) => {
    const recorded = standingConclusion(records, run);
    return recorded && recorded.summary.state !== "unfinished"
      ? [reportNews(recorded.summary, recorded.at)]
      : [];
  });
  return [...reports, ...listChanges(records).map(changeNews)].sort(
    (a, b) => Date.parse(a.at) - Date.parse(b.at),
  );
}
