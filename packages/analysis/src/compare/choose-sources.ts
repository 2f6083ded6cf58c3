import { existsSync } from "node:fs";
import { InputError } from "@drift/input/input-error";
import { nearestName } from "@drift/input/nearest-name";
import { quote } from "@drift/input/quote";
import type { ArmRun } from "@drift/records/arm-run";
import { readAnswers } from "@drift/records/import/read-answers";
import type { Records } from "@drift/records/records";
import { recordedSource, type Source } from "./source.ts";

export interface ArmNames {
  arm?: string | undefined;
  baselineArm?: string | undefined;
  candidateArm?: string | undefined;
}

/** A stored run, or a file of one run's answers. */
export interface NamedRun {
  name: string;
  arms: string[];
  read(arm: string): Source;
}

const MOST_LISTED = 6;

export function findRun(records: Records, name: string): NamedRun {
  const run = records.run(name);
  if (run?.kind === "canary")
    throw new InputError(`${quote(name)} is a canary's day, which has no scores. Name a run.`);
  if (run) {
    const read = (arm: string) => recordedSource(records, records.armRun(name, arm) as ArmRun);
    return { name, arms: run.arms.map(({ id }) => id), read };
  }
  if (existsSync(name)) return runInFile(name);
  const latest = (kind: "monitor" | "trial") =>
    records
      .runs(kind)
      .slice(-MOST_LISTED)
      .map((each) => each.run);
  const ids = [...latest("monitor"), ...latest("trial")];
  const known = ids.length > 0 ? `The latest runs are: ${ids.join(", ")}.` : "There are no runs here yet.";
  throw new InputError(`There is no run or file ${quote(name)}. ${known}`);
}

function runInFile(file: string): NamedRun {
  const { armRuns, cached } = readAnswers(file, { defaultRun: "file" });
  if (new Set(armRuns.map(({ run }) => run.run)).size > 1) {
    throw new InputError('this holds several runs. Bring them in with "drift import", and name two.', {
      file,
    });
  }
  function read(arm: string): Source {
    const answers = armRuns.find((each) => each.arm.id === arm) as ArmRun;
    const copies = answers.calls.filter((call) => cached.has(call)).length;
    const note = `${file}: ${copies} of the answers of ${arm} came from a cache, and show the model as it was earlier.`;
    return { answers, disclosures: copies > 0 ? [note] : [] };
  }
  return { name: file, arms: armRuns.map(({ arm }) => arm.id), read };
}

/** The two sides of `drift diff`: an arm in two runs, or two arms of one. Arms need naming only where there is a choice. */
export function chooseSources(
  records: Records,
  first: string,
  second: string | undefined,
  names: ArmNames,
): [Source, Source] {
  const before = findRun(records, first);
  const after = second === undefined || second === first ? before : findRun(records, second);
  const [baseline, candidate] = [names.baselineArm ?? names.arm, names.candidateArm ?? names.arm];
  if (before === after) {
    const others = (taken?: string) => before.arms.filter((arm) => arm !== taken);
    const a = choose(
      before,
      baseline,
      before.arms.length === 2 ? others(candidate).slice(0, 1) : [],
      "--baseline-arm and --candidate-arm, or a second run",
    );
    const b = choose(before, candidate, others(a), "--candidate-arm");
    if (a === b) throw new InputError("Both sides are the same answers. Name a second run, or another arm.");
    return [before.read(a), before.read(b)];
  }
  const likely = (run: NamedRun, other: NamedRun, theirs?: string) =>
    run.arms.length === 1
      ? run.arms
      : run.arms.filter((arm) => (theirs ? arm === theirs : other.arms.includes(arm)));
  const fix = "--arm, or --baseline-arm and --candidate-arm";
  return [
    before.read(choose(before, baseline, likely(before, after, candidate), fix)),
    after.read(choose(after, candidate, likely(after, before, baseline), fix)),
  ];
}

function choose({ name, arms }: NamedRun, named: string | undefined, likely: string[], fix: string): string {
  const arm = named ?? (likely.length === 1 ? likely[0] : undefined);
  const listed = arms.map(quote).join(", ");
  if (arm === undefined)
    throw new InputError(`Say what to compare, with ${fix}. The arms of ${name} are: ${listed}.`);
  if (arms.includes(arm)) return arm;
  const nearest = nearestName(arm, arms);
  throw new InputError(
    `${name} has no arm ${quote(arm)}. ${nearest ? `Did you mean ${quote(nearest)}?` : `It has: ${listed}.`}`,
  );
}
