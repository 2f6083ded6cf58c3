import type { ArmRun } from "@drift/records/arm-run";
import type { Records } from "@drift/records/records";
import { canaryDay } from "@drift/records/run";
import type { Finding } from "../change.ts";
import { CHANGE } from "../changes/statement.ts";
import { canaryFinding } from "./canary-finding.ts";
import { type IsMarked, judgeRecordedDay, markedArms } from "./judge-recorded-day.ts";
import type { NotedDay } from "./judged-day.ts";
import { CANARY_LEVELS } from "./levels.ts";
import { notedDays } from "./noted-days.ts";

export type DayOnRecord = NotedDay & { finding: Finding | null };

/** Judges the canary's days again from their calls, each against the recorded days before it. */
export class CanaryReplay {
  readonly #noted: Map<string, NotedDay[]>;
  /** Where each arm's day stands among them. */
  readonly #places = new Map<string, number>();
  readonly #isMarked: IsMarked;
  /** What each day last said that it found, by arm and day. */
  readonly #findings = new Map<string, Finding | null>();

  constructor(records: Records) {
    this.#noted = notedDays(records, {});
    for (const [arm, days] of this.#noted) {
      for (const [place, { day }] of days.entries()) this.#places.set(`${arm} ${day}`, place);
    }
    this.#isMarked = markedArms(records);
    for (const line of records.entries(CHANGE)) {
      if (line.source !== "canary") continue;
      this.#findings.set(`${line.arm} ${line.run}`, line.says === "found" ? line.finding : null);
    }
  }

  /** Null if no judgement on record covers all of the day's calls and marks. */
  compare(armRun: ArmRun): { recorded: DayOnRecord; replayed: DayOnRecord } | null {
    const [arm, day] = [armRun.arm.id, canaryDay(armRun.run.run)];
    const place = this.#places.get(`${arm} ${day}`) ?? -1;
    const noted = this.#noted.get(arm) ?? [];
    const recorded = noted[place];
    if (recorded === undefined) return null;
    const past = noted.slice(Math.max(0, place - CANARY_LEVELS.horizonDays), place);
    const replayed = judgeRecordedDay(past, armRun, this.#isMarked);
    const hasGrown = replayed.calls > recorded.calls || samplesOf(replayed) > samplesOf(recorded);
    if (hasGrown || replayed.marked !== recorded.marked) return null;
    return {
      recorded: { ...recorded, finding: this.#findings.get(`${arm} ${day}`) ?? null },
      replayed: { ...replayed, finding: canaryFinding(past, replayed, armRun) },
    };
  }
}

function samplesOf({ prompts }: NotedDay): number {
  return prompts.reduce((total, [, , answers]) => total + answers.length, 0);
}
