import type { DueResult } from "@drift/monitor/run-due";
import type { Status } from "@drift/monitor/status";
import { type Block, list, sentence } from "./block.ts";
import { briefReport } from "./run-report.ts";
import { sittingSentences } from "./sentences/sitting-sentences.ts";
import { nextSentences } from "./status-report.ts";

/** What a call of the schedule did. The arms that stopped are said apart, as warnings. */
export function dueReport({ sittings, closed, summaries, ok }: DueResult, status: Status): Block[] {
  const done = [
    ...closed.map((run) => `Closed ${run} as incomplete, since the next run is due.`),
    ...sittingSentences(sittings.filter(({ state }) => state !== "stopped")),
  ];
  return [
    list(done),
    ...summaries.flatMap((summary) => briefReport(summary)),
    sentence(ok && done.length === 0 ? "Nothing is owed." : null, ...nextSentences(status)),
  ];
}
