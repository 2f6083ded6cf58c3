import type { Replay } from "@drift/analysis/replay";
import { type Block, heading, list, sentence } from "./block.ts";
import { inWords } from "./format-list.ts";
import { count, counted } from "./format-number.ts";

export function replayReport({ runs, days, answers, kept, unrecorded, findings }: Replay): Block[] {
  const section = (title: string, versions: "same" | "other"): Block[] => {
    const some = findings.filter((finding) => finding.versions === versions);
    const lines = some.flatMap(({ run, differences, more }) =>
      [...differences, ...(more > 0 ? [`${count(more)} more`] : [])].map((line) => `Run ${run}: ${line}.`),
    );
    return some.length === 0 ? [] : [heading(title), list(lines)];
  };
  const canary = days > 0 ? ` and ${counted(days, "day")} of the canary` : "";
  const agreed = runs + days > 0 && findings.length === 0;
  return [
    ...section("The record disagrees with its replay", "same"),
    ...section("Under this drift's graders and method, these would differ", "other"),
    sentence(
      `Graded ${counted(answers, "answer")} again, and rebuilt ${counted(runs, "summary", "summaries")}${canary}${agreed ? ", byte for byte as recorded" : ""}.`,
      kept > 0 ? `${counted(kept, "other")}, encrypted or graded elsewhere, kept the grade on record.` : null,
      unrecorded.length > 0
        ? `No summary is on record yet for the latest calls of ${inWords(unrecorded, 5)}, so only their grades were checked.`
        : null,
    ),
  ];
}
