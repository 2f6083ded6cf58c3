import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { ArmRun } from "../arm-run.ts";
import { type Call, slotKey } from "../call.ts";
import type { Records } from "../records.ts";
import { RUN, type Run } from "../run.ts";
import { secrecy } from "../secrecy.ts";
import type { Writer } from "../writer.ts";
import { firstDifference } from "./first-difference.ts";
import type { Answers } from "./read-answers.ts";

export interface StoredAnswers {
  added: ArmRun[];
  /** Those that the record already held, answer for answer. */
  present: ArmRun[];
  /** The oldest run of the file that the record now holds, from which on it must be analysed. */
  earliest: string | null;
  notes: string[];
}

/** Each arm and sitting holds a file open until a checkpoint, and some systems allow only 256. */
const MOST_OPEN_FILES = 200;

/** Adds to the record what it lacks of `answers`. If any of them conflicts with it, nothing is written. */
export async function storeAnswers(writer: Writer, answers: Answers): Promise<StoredAnswers> {
  const { records } = writer;
  const notes: string[] = [];
  const plans = answers.armRuns
    .map((armRun) => withoutCopies(records, armRun, answers.cached, notes))
    .filter(({ calls }) => calls.length > 0)
    .map((armRun) => plan(records, armRun, answers.file));
  const added = plans.filter(({ stored }) => stored === null);
  for (const suite of new Set(added.map(({ armRun }) => armRun.suite))) await writer.storeSuite(suite);
  let openFiles = 0;
  for (const { armRun, written } of added) {
    await appendCalls(writer, armRun, written);
    openFiles += armRun.arm.sittings;
    if (openFiles < MOST_OPEN_FILES) continue;
    await writer.checkpoint();
    openFiles = 0;
  }
  // The runs come last, so that an import which is killed leaves no run with half its answers.
  await writer.checkpoint();
  for (const run of runsOf(added.map(({ armRun }) => armRun))) writer.note(RUN, run);
  if (plans.some(({ armRun, stored }) => stored && stored.arm.publish !== armRun.arm.publish)) {
    notes.push(
      "Whether a run's text is published was settled when it entered the record, and stays as it was.",
    );
  }
  const ids = new Set(plans.map(({ armRun }) => armRun.run.run));
  return {
    added: added.map(({ armRun }) => armRun),
    present: plans.flatMap(({ armRun, stored }) => (stored ? [armRun] : [])),
    earliest: records.runs("monitor").find(({ run }) => ids.has(run))?.run ?? null,
    notes,
  };
}

/** `written` counts the calls that a killed import of the same file has already stored. */
function plan(
  records: Records,
  armRun: ArmRun,
  file: string,
): { armRun: ArmRun; stored: ArmRun | null; written: number } {
  const { run, arm } = armRun;
  const conflict = (problem: string) =>
    new InputError(`run ${quote(run.run)} ${problem}. Records are never changed: give this run another id.`, {
      file,
    });
  const kind = records.run(run.run)?.kind ?? run.kind;
  if (kind !== run.kind) throw conflict(`is already the id of a ${kind}`);
  const stored = records.armRun(run.run, arm.id);
  const begun = stored ? [] : [...records.calls(run.run, arm.id)];
  const difference = stored
    ? firstDifference(stored, armRun)
    : firstDifference({ ...armRun, calls: begun }, { ...armRun, calls: armRun.calls.slice(0, begun.length) });
  if (difference) throw conflict(`already holds other answers of arm ${quote(arm.id)} (${difference})`);
  return { armRun, stored, written: begun.length };
}

/** A cached answer that the record has from another run is no new evidence: it would make any model look steady. */
function withoutCopies(records: Records, armRun: ArmRun, cached: Set<Call>, notes: string[]): ArmRun {
  const { run, arm, calls } = armRun;
  if (!calls.some((call) => cached.has(call))) return armRun;
  const answer = ({ item, text, grade }: Call) => JSON.stringify([item, text ?? grade?.passed]);
  const held = new Set([...records.calls(run.run, arm.id)].map(slotKey));
  const earlier = new Set(
    records.runs(run.kind).flatMap((other) => [...records.calls(other.run, arm.id)].map(answer)),
  );
  const fresh = calls.filter(
    (call) => !cached.has(call) || held.has(slotKey(call)) || !earlier.has(answer(call)),
  );
  if (fresh.length < calls.length) {
    const count = `${calls.length - fresh.length} of ${calls.length}`;
    notes.push(
      `${arm.id}: left out ${count} answers, which are cached copies of earlier ones. Run the tool without its cache.`,
    );
  }
  return { ...armRun, calls: fresh };
}

async function appendCalls(writer: Writer, { suite, calls }: ArmRun, from: number): Promise<void> {
  const secrecies = new Map(suite.items.map((item) => [item.id, secrecy(item)]));
  for (const call of calls.slice(from)) await writer.appendCall(call, secrecies.get(call.item) ?? "all");
}

function runsOf(armRuns: ArmRun[]): Iterable<Run> {
  const runs = new Map<string, Run>();
  for (const { run, arm } of armRuns) {
    const joined: Run = runs.get(run.run) ?? { ...run, arms: [] };
    joined.arms.push(arm);
    runs.set(run.run, joined);
  }
  return runs.values();
}
