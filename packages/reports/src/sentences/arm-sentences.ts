import type { ArmSummary, RunSummary } from "@drift/analysis/run-summary";
import { inWords } from "../format-list.ts";
import { count, counted, points } from "../format-number.ts";
import { CAUSE_WORDS } from "./failure-words.ts";

const REASON_LABELS = {
  too_few_answers: "too few answers",
  ungraded_share_moved: "answers missing",
  request_changed: "request changed",
  graders_differ: "graders differ",
  unfinished: "unfinished",
  closed: "incomplete",
  marked: "marked as bad",
  retired: "retired",
};

/** An arm's state in a table's cell. @example "changed: worse" */
export function verdictLabel({ verdict, reason, finding }: ArmSummary): string {
  if (reason) return `not judged: ${REASON_LABELS[reason]}`;
  if (!finding) return verdict;
  return `changed: ${finding.direction}${finding.confirmed ? "" : ", unconfirmed"}`;
}

/** Why an arm was not judged, and what would mend it. Null if it was judged. */
export function reasonSentence(run: RunSummary, arm: ArmSummary): string | null {
  const reason = whyNotJudged(run, arm);
  return reason && `${arm.id} was not judged: ${reason}`;
}

function whyNotJudged(run: RunSummary, arm: ArmSummary): string | null {
  switch (arm.reason) {
    case null:
      return null;
    case "marked":
      return `it was marked as bad ("${arm.marked}"), and is no baseline for later runs.`;
    case "retired":
      return "the server has no model of that name. `drift doctor` tells a misspelt name from a retired model, whose history stays in the record.";
    case "closed":
      return `the run was closed before it had finished ("${run.closed}").`;
    case "unfinished":
      return whyUnfinished(run, arm);
    case "too_few_answers": {
      const { items, of } = arm.compared ?? { items: arm.items_graded, of: arm.items };
      const where = arm.compared ? " both now and before" : "";
      return `only ${count(items)} of ${counted(of, "item")} were graded${where}, which is too few to say whether it changed.`;
    }
    case "ungraded_share_moved":
      return "the share of calls that failed or were cut off is not what it was, so the answers that are left could mislead.";
    case "request_changed":
      return "its answers differ, but our request changed too, as after an upgrade. The cause cannot be told.";
    case "graders_differ":
      return "this run and the earlier ones were graded differently. `drift regrade` mends that where the answers can be read.";
  }
}

function whyUnfinished({ origin }: RunSummary, arm: ArmSummary): string {
  const { stopped, span, planned, calls, items, held_out } = arm;
  const next = origin === "hand" ? "`drift run` resumes it." : "`drift run --due` carries on with it.";
  if (stopped) return `it stopped early because ${CAUSE_WORDS[stopped]}. ${next}`;
  const begun =
    span.sittings < planned.sittings && planned.sittings > 1
      ? `${span.sittings} of ${planned.sittings} sittings`
      : `${count(calls)} of ${counted((items + (held_out?.items ?? 0)) * planned.repeats, "call")}`;
  return `it is unfinished, with ${begun} so far. ${next}`;
}

/** Why an arm has nothing to be compared with. Null if it has. */
export function baselineSentence({ id, baseline }: ArmSummary): string | null {
  if (baseline === null) return null;
  const why = {
    first_run: "it has no earlier run to be compared with",
    new_settings: "its settings were edited",
    new_items: "too few of its items were in earlier runs",
  };
  return `${id} starts a new baseline, because ${why[baseline]}.`;
}

/** What a `steady` verdict is worth. Null for any other. */
export function steadySentence({ id, verdict, detectable, untested }: ArmSummary): string | null {
  if (verdict !== "steady") return null;
  const gaps = untested.length > 0 ? ` Not tested: ${inWords(untested)}.` : "";
  return `No change detected in ${id}. ${detectableSentence(detectable)}${gaps}`;
}

export function detectableSentence(detectable: number | null): string {
  return detectable === null
    ? "The items are too few for even a large drop to be caught reliably."
    : `A drop of ${points(detectable)} or more would probably have been caught.`;
}
