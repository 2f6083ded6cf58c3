import { contentHash } from "@drift/input/content-hash";
import type { ArmStatus } from "@drift/monitor/status";
import { day } from "@drift/reports/format-time";
import { CAUSE_WORDS } from "@drift/reports/sentences/failure-words";
import { armPath } from "@drift/reports/site-paths";
import type { News } from "../news.ts";
import { writeNews } from "./write-news.ts";

/** That an arm is not being measured. Its id lasts as long as the trouble does. Null if all is well. */
export function alertNews(arm: ArmStatus, simulated: boolean): News | null {
  const { id, model, state, since, last_measured_at } = arm;
  if (since === null || (state !== "failed" && state !== "retired" && state !== "overdue")) return null;
  // Only the cause is told: the reason may quote the vendor, and so a prompt.
  const cause = arm.stopped?.cause ?? null;
  const [title, what, advice] = {
    failed: [
      `${id} could not be measured`,
      `It has been failing since ${day(since)}, because ${CAUSE_WORDS[cause ?? "unknown"]}.`,
      "`drift doctor` checks its key and its model.",
    ],
    retired: [
      `${id} has been retired`,
      `On ${day(since)} the vendor was found to serve ${model} no longer.`,
      "Its history stays in the record.",
    ],
    overdue: [
      `${id} is overdue`,
      `Its measurement has been overdue since ${day(since)}.`,
      "The schedule may have stopped.",
    ],
  }[state] as [string, string, string];
  const last = last_measured_at
    ? `It was last measured on ${day(last_measured_at)}, and a change since then cannot be ruled out.`
    : "It has never been measured.";
  // A schedule that stays stopped falls overdue anew in each period, and it is still the same trouble.
  const began = state === "overdue" ? last_measured_at : since;
  const key = `${state}-${contentHash([id, began]).slice(0, 16)}`;
  const draft = {
    id: key,
    thread: key,
    type: `arm.${state}` as const,
    arms: [id],
    at: since,
    title,
    paragraphs: [[what, last], [advice]],
    path: armPath(id),
    details: { arm: id, model, state, since, cause, last_measured_at },
  };
  return writeNews(draft, { simulated, imported: false });
}
