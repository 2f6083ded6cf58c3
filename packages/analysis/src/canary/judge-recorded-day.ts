import type { ArmRun } from "@drift/records/arm-run";
import type { Records } from "@drift/records/records";
import { MARK } from "@drift/records/run";
import { METHOD_VERSION } from "../method-version.ts";
import { roundNumbers } from "../round-numbers.ts";
import { judgeDay } from "./judge-day.ts";
import type { NotedDay } from "./judged-day.ts";
import { readDay } from "./read-day.ts";

export type IsMarked = (run: string, arm: string) => boolean;

export function markedArms(records: Records): IsMarked {
  const marks = records.entries(MARK);
  return (run, arm) => marks.some((mark) => mark.run === run && (mark.arm ?? arm) === arm);
}

/** An arm's day in the form that the ledger keeps. */
export function judgeRecordedDay(past: readonly NotedDay[], armRun: ArmRun, isMarked: IsMarked): NotedDay {
  const [run, arm] = [armRun.run.run, armRun.arm.id];
  const judged = judgeDay(past, readDay(armRun, isMarked(run, arm)));
  return roundNumbers({ run, arm, method: METHOD_VERSION, ...judged });
}
