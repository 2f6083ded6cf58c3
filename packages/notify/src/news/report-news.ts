import type { ArmSummary, RunSummary } from "@drift/analysis/run-summary";
import { sha256 } from "@drift/input/content-hash";
import { percent } from "@drift/reports/format-number";
import { verdictLabel } from "@drift/reports/sentences/arm-sentences";
import {
  controlSentence,
  headlineSentences,
  measuredSentence,
  stateSentence,
} from "@drift/reports/sentences/run-sentences";
import { runPath } from "@drift/reports/site-paths";
import type { News } from "../news.ts";
import { writeNews } from "./write-news.ts";

/** The report of a run that has ended, whose summary was recorded at `recordedAt`. */
export function reportNews(summary: RunSummary, recordedAt: string): News {
  const { run, arms, state, ended_at } = summary;
  const id = `report-${sha256(run).slice(0, 16)}`;
  const headline = headlineSentences(arms);
  const draft = {
    id,
    thread: id,
    type: "run.reported" as const,
    arms: arms.map((arm) => arm.id),
    // By when it was measured, so that importing or regrading old runs makes no news of them.
    at: ended_at !== null && ended_at < recordedAt ? ended_at : recordedAt,
    title: `Report of run ${run}`,
    paragraphs: [
      [stateSentence(summary), ...headline],
      ...arms.map((arm) => [armSentence(arm)]),
      [measuredSentence(summary), controlSentence(summary)],
    ],
    path: runPath(run),
    details: {
      run,
      state,
      arms: arms.map(({ id, verdict, accuracy, floor, detectable }) => {
        return { id, verdict, accuracy, floor, detectable };
      }),
    },
  };
  return writeNews(draft, summary);
}

function armSentence(arm: ArmSummary): string {
  const verdict = `${arm.id}, ${verdictLabel(arm)}.`;
  if (arm.accuracy === null || arm.verdict === "not_judged") return verdict;
  const { value, low, high } = arm.accuracy;
  return `${verdict} ${percent(value)} right (likely ${percent(low)} to ${percent(high)}).`;
}
