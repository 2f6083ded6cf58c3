import { graderVersion } from "@drift/graders/grader-version";
import type { Grade } from "@drift/graders/grading";
import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import type { StoredItem } from "@drift/records/stored-suite";
import { canGradeAgain, gradeCall } from "../grade-call.ts";

/** The characters of answers that are remembered, each counted with `OVERHEAD` more, before all are forgotten. */
const MEMORY = 16_000_000;
const OVERHEAD = 200;

/** Told of every answer that was graded again, before its grade is replaced. */
export type GradeWatcher = (call: Call, stored: Grade, fresh: Grade) => void;

/** Grades stored answers again in memory. Repeats mostly agree, so the same answer to an item is graded once. */
export class Regrader {
  #grades = new Map<StoredItem, Map<string, Grade | null>>();
  #size = 0;

  /** With a watcher, every public answer is graded again; without, only those of another grader version. */
  constructor(private readonly watcher?: GradeWatcher) {}

  apply({ suite, calls }: ArmRun): void {
    const items = new Map(suite.items.map((item) => [item.id, item]));
    for (const call of calls) {
      const item = items.get(call.item);
      if (!item?.scoring || !call.grade || !canGradeAgain(call)) continue;
      if (!this.watcher && call.grade.grader === graderVersion(item.scoring)) continue;
      const fresh = this.#grade(item, call);
      if (fresh === null) continue;
      this.watcher?.(call, call.grade, fresh);
      call.grade = fresh;
    }
  }

  #grade(item: StoredItem, call: Call): Grade | null {
    if (call.text === null || call.evidence || call.outcome === "refused") return gradeCall(item, call);
    const known = this.#grades.get(item)?.get(call.text);
    if (known !== undefined) return known;
    if (this.#size > MEMORY) {
      this.#grades.clear();
      this.#size = 0;
    }
    const fresh = gradeCall(item, call);
    this.#grades.set(item, (this.#grades.get(item) ?? new Map()).set(call.text, fresh));
    this.#size += call.text.length + OVERHEAD;
    return fresh;
  }
}
