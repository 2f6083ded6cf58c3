import type { ArmRun } from "../arm-run.ts";
import type { StoredAnswers } from "./store-answers.ts";

const MOST_LISTED = 8;

/** What an import did, for the terminal. It lists the runs oldest first, so that a wrong order is seen. */
export function describeImport({ added, present }: StoredAnswers): string {
  const held = `The record already holds ${counted(callsOf(present).length, "call")} of this file`;
  const [first] = added;
  if (!first) return present.length > 0 ? `${held}. Nothing was added.` : "Nothing was added.";
  const calls = callsOf(added);
  const ungraded = Object.entries({
    failed: calls.filter(({ outcome }) => outcome === "failed").length,
    "cut off": calls.filter(({ outcome }) => outcome === "cut_off").length,
  }).flatMap(([what, count]) => (count > 0 ? [`${count.toLocaleString("en")} ${what}`] : []));
  const canary = first.run.kind === "canary";
  return [
    `Imported ${counted(calls.length, "call")}${ungraded.length > 0 ? ` (${ungraded.join(", ")}: not graded)` : ""}.`,
    `Runs, oldest first: ${listed(added.map(({ run }) => run.run))}`,
    `Arms: ${listed(added.map(({ arm }) => arm.id))}`,
    ...(present.length > 0 ? [`${held}, which were not added again.`] : []),
    `Next: drift ${canary ? "canary" : "report"}`,
  ].join("\n");
}

function callsOf(armRuns: ArmRun[]): ArmRun["calls"] {
  return armRuns.flatMap(({ calls }) => calls);
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function listed(ids: string[]): string {
  const all = [...new Set(ids)];
  if (all.length <= MOST_LISTED) return all.join(", ");
  return `${all.slice(0, MOST_LISTED - 1).join(", ")}, … ${all.at(-1)} (${all.length} in all)`;
}
