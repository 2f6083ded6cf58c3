import { isDeepStrictEqual } from "node:util";
import { orderRuns } from "@drift/records/order-runs";
import type { Records } from "@drift/records/records";
import { canaryDay, canaryRunId, MARK, RUN, type Run } from "@drift/records/run";
import type { Writer } from "@drift/records/writer";
import type { Finding } from "../change.ts";
import { foldChanges } from "../changes/fold-changes.ts";
import { noteStatement } from "../changes/note-statement.ts";
import { CHANGE, speakerOf } from "../changes/statement.ts";
import { noteFinding } from "../note-finding.ts";
import { canaryFinding } from "./canary-finding.ts";
import { horizonOf } from "./horizon.ts";
import { type IsMarked, judgeRecordedDay, markedArms } from "./judge-recorded-day.ts";
import { CANARY_DAY, type NotedDay } from "./judged-day.ts";
import { notedDays } from "./noted-days.ts";

export interface CanaryAlarm {
  arm: string;
  day: string;
  /** The id of its change. */
  change: string;
  /** False if it is more evidence of a known change, or was on record already. */
  opened: boolean;
}

/** A day whose judgement is not on record yet, or is no longer the one on record. */
interface News {
  day: NotedDay;
  finding: Finding | null;
  hadAlarm: boolean;
}

/**
 * Judges each arm's days from `fromDay` on, and any recent ones that a killed writer left unjudged, and
 * records the alarms as changes. What already stands is not written again. Returns the new alarms.
 */
export async function concludeCanary(writer: Writer, fromDay: string): Promise<CanaryAlarm[]> {
  const { records } = writer;
  // Open files are read afresh for every question, and an import leaves years of runs in one.
  await writer.checkpoint();
  const horizon = horizonOf(fromDay);
  const lines = records.entries(RUN, { runFrom: canaryRunId(horizon), kind: "canary" });
  const runs = orderRuns(lines).sort((a, b) => (a.run < b.run ? -1 : 1));
  const noted = notedDays(records, { from: horizon });
  const isMarked = markedArms(records);
  const arms = new Set(runs.flatMap((run) => run.arms.map(({ id }) => id)));
  const news = [...arms]
    .flatMap((arm) => judgeArm(records, arm, runs, noted.get(arm) ?? [], { fromDay, isMarked }))
    .sort((a, b) => a.day.day.localeCompare(b.day.day));

  // An alarm that has moved to another day joins its change before the old one is taken back.
  const alarms = news.flatMap(({ finding }) => {
    if (finding === null) return [];
    const { id, opened } = noteFinding(writer, finding);
    return [{ arm: finding.arm, day: finding.run, change: id, opened }];
  });
  for (const { day, finding, hadAlarm } of news) if (hadAlarm && finding === null) retract(writer, day);
  // The days come last: one that is missing is judged again, and its alarm with it.
  for (const { day } of news) writer.note(CANARY_DAY, day);
  return alarms;
}

function judgeArm(
  records: Records,
  arm: string,
  runs: Run[],
  noted: NotedDay[],
  { fromDay, isMarked }: { fromDay: string; isMarked: IsMarked },
): News[] {
  const standing = new Map(noted.map((day) => [day.run, day]));
  const own = runs.filter((run) => run.arms.some(({ id }) => id === arm)).map(({ run }) => run);
  const isOwed = (run: string) =>
    canaryDay(run) >= fromDay || standing.get(run)?.marked !== isMarked(run, arm);
  const first = own.find(isOwed);
  if (first === undefined) return [];
  const remembered = canaryDay(first) < fromDay ? notedBefore(records, arm, canaryDay(first)) : noted;
  const past = remembered.filter(({ run }) => run < first);
  const news: News[] = [];
  for (const run of own.filter((each) => each >= first)) {
    const armRun = records.armRun(run, arm);
    if (armRun === null) continue;
    const day = judgeRecordedDay(past, armRun, isMarked);
    const stood = standing.get(run);
    if (!isDeepStrictEqual(stood, day)) {
      news.push({ day, finding: canaryFinding(past, day, armRun), hadAlarm: Boolean(stood?.alarm) });
    }
    past.push(day);
  }
  return news;
}

function notedBefore(records: Records, arm: string, day: string): NotedDay[] {
  return notedDays(records, { arm, from: horizonOf(day) }).get(arm) ?? [];
}

function retract(writer: Writer, { arm, day, run, marked }: NotedDay): void {
  const speaker = { source: "canary", arm, run: day } as const;
  const changes = foldChanges(writer.records.entries(CHANGE, { arm }));
  const mark = writer.records.entries(MARK, { run }).findLast((each) => (each.arm ?? arm) === arm);
  const saying = {
    says: "retracts",
    cause: marked ? "marked" : "recomputed",
    note: mark?.reason ?? null,
  } as const;
  for (const { change, standing } of changes) {
    if (standing.get(speakerOf(speaker))?.says === "found")
      noteStatement(writer, changes, speaker, change.id, saying);
  }
}
