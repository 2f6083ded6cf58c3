import type { Grade } from "@drift/graders/grading";
import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import type { Records } from "@drift/records/records";
import type { Run } from "@drift/records/run";
import { CanaryReplay } from "./canary/replay-canary.ts";
import { METHOD_VERSION } from "./method-version.ts";
import { listDifferences } from "./replay/list-differences.ts";
import type { RunSummary } from "./run-summary.ts";
import { countGraded } from "./summary/arm-figures.ts";
import { type Conclusion, standingConclusion } from "./summary/conclusion.ts";
import { Digests, readArmRun } from "./summary/digests.ts";
import { Regrader } from "./summary/regrader.ts";
import { runFacts, stampOf } from "./summary/run-facts.ts";
import { Summariser } from "./summary/summariser.ts";

const MOST_LISTED = 12;

export interface ReplayFinding {
  run: string;
  /** Under the `same` graders and method a difference is a fault. Under `other` ones it is to be expected. */
  versions: "same" | "other";
  differences: string[];
  /** How many were not listed. */
  more: number;
}

export interface Replay {
  /** The summaries that were rebuilt. */
  runs: number;
  /** The days of the canary that were judged again. */
  days: number;
  /** The answers that were graded again, and those that could not be and kept their grade. */
  answers: number;
  kept: number;
  /** Runs that have calls which no recorded summary covers. */
  unrecorded: string[];
  findings: ReplayFinding[];
}

/**
 * Grades the runs' stored answers again, and rebuilds each recorded summary on the record as it stood when
 * that was made. Give the runs oldest first, so that each is read once. It writes nothing.
 */
export function replay(records: Records, runs: Run[]): Replay {
  const replayer = new Replayer(records);
  for (const run of runs) replayer.replay(run);
  return replayer.result;
}

class Replayer {
  readonly result: Replay = { runs: 0, days: 0, answers: 0, kept: 0, unrecorded: [], findings: [] };

  #run = "";
  #canary: CanaryReplay | undefined;
  /** Off while baselines are read, whose grades are checked in their own turn. */
  #checking = false;
  readonly #regrader = new Regrader((call, stored, fresh) => this.#checkGrade(call, stored, fresh));
  readonly #digests = new Digests(this.#regrader);

  constructor(private readonly records: Records) {}

  replay(run: Run): void {
    this.#run = run.run;
    if (run.kind === "monitor") this.#replaySummary(run);
    else if (run.kind === "canary") this.#replayDay(run);
    else for (const { id } of run.arms) this.#regrade(run, id);
  }

  /** An arm's run with today's grades, each of which is checked against the one on record. */
  #regrade(run: Run, arm: string): ArmRun {
    const armRun = readArmRun(this.records, run, arm);
    const before = this.result.answers;
    this.#checking = true;
    this.#regrader.apply(armRun);
    this.#checking = false;
    this.result.kept += Math.max(0, countGraded(armRun.calls) - (this.result.answers - before));
    return armRun;
  }

  #replaySummary(run: Run): void {
    const facts = runFacts(this.records, run);
    for (const arm of facts.arms) this.#digests.keep(this.#regrade(run, arm.arm.id), arm);
    const standing = standingConclusion(this.records, run.run);
    if (standing?.stamp !== stampOf(facts)) this.result.unrecorded.push(run.run);
    if (standing === null) return;
    const then = this.records.asOf(standing.basis);
    this.#compare(standing, new Summariser(then, this.#digests).compute(then.run(run.run) ?? run));
  }

  #replayDay(run: Run): void {
    this.#canary ??= new CanaryReplay(this.records);
    const canary = this.#canary;
    const days = run.arms.flatMap(({ id }) => canary.compare(this.#regrade(run, id)) ?? []);
    if (days.length < run.arms.length) this.result.unrecorded.push(run.run);
    if (days.length > 0) this.result.days += 1;
    for (const { recorded, replayed } of days) {
      const [then, now] = [recorded, replayed].map((day) => ({
        ...day,
        method: null,
        finding: day.finding && { ...day.finding, method: null },
      }));
      this.#note(recorded.method === METHOD_VERSION, listDifferences(then, now, recorded.arm));
    }
  }

  #checkGrade(call: Call, stored: Grade, fresh: Grade): void {
    if (!this.#checking) return;
    this.result.answers += 1;
    const field = (["passed", "score", "extracted", "refused"] as const).find(
      (key) => stored[key] !== fresh[key],
    );
    if (field === undefined) return;
    const place = `${call.arm}, item ${call.item}, repeat ${call.repeat}: "${field}"`;
    this.#note(stored.grader === fresh.grader, listDifferences(stored[field], fresh[field], place));
  }

  #compare(recorded: Conclusion, replayed: Conclusion): void {
    this.result.runs += 1;
    const [then, now] = [recorded, replayed].map(({ summary, carries }) => ({ ...summary, carries }));
    if (JSON.stringify(then) === JSON.stringify(now)) return;
    const same =
      recorded.summary.method === METHOD_VERSION && sameGraders(recorded.summary, replayed.summary);
    const [was, is] = same
      ? [then, now]
      : [withoutVersions(recorded.summary), withoutVersions(replayed.summary)];
    this.#note(same, listDifferences(was, is));
  }

  #note(sameVersions: boolean, differences: string[]): void {
    if (differences.length === 0) return;
    const [run, versions] = [this.#run, sameVersions ? "same" : "other"] as const;
    const { findings } = this.result;
    let finding = findings.findLast((each) => each.run === run && each.versions === versions);
    if (finding === undefined) {
      finding = { run, versions, differences: [], more: 0 };
      findings.push(finding);
    }
    const listed = differences.slice(0, MOST_LISTED - finding.differences.length);
    finding.differences.push(...listed);
    finding.more += differences.length - listed.length;
  }
}

function sameGraders(recorded: RunSummary, replayed: RunSummary): boolean {
  const graders = ({ arms }: RunSummary) => arms.map((arm) => arm.graders).join(";");
  return graders(recorded) === graders(replayed);
}

/** A new version that changes no figure is no difference. */
function withoutVersions(summary: RunSummary): object {
  return { ...summary, method: null, arms: summary.arms.map((arm) => ({ ...arm, graders: null })) };
}
