import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runDrift } from "../run-drift.ts";
import { attempt } from "./attempt.ts";
import { FaultPlan, trueClock } from "./fault-plan.ts";
import { Ordeal } from "./ordeal.ts";
import { readFigures } from "./read-figures.ts";
import { SmallDisk } from "./small-disk.ts";
import { STEPS_A_WEEK, Stage, stepOf, writeSuites } from "./stage.ts";
import { Witness } from "./witness.ts";

const KILLS_A_STEP = 14;

export interface FaultOptions {
  kills: number;
  seed: number;
  tmpfs?: boolean;
  log?: (line: string) => void;
}

export type FaultResult = Ordeal["counts"] & {
  kills: Ordeal["kills"];
  disk: SmallDisk["kind"];
  runs: number;
  lines: number;
  calls: number;
  batches: number;
};

/** Takes two projects through the same days, one of them under faults. It throws unless they end alike. */
export async function runFaults(options: FaultOptions): Promise<FaultResult> {
  const { seed, tmpfs = false, log = () => {} } = options;
  const root = mkdtempSync(join(tmpdir(), "drift-faults-"));
  const suites = join(root, "suites");
  await writeSuites(suites);
  const disk = new SmallDisk(join(root, "disk"), tmpfs);
  const clean = await Stage.start(join(root, "clean"), suites, seed);
  // Only here do replies stall, and each is waited out.
  const faulty = await Stage.start(join(disk.folder, "project"), suites, seed, { timeoutSeconds: 3 });
  try {
    const ordeal = new Ordeal(faulty, disk, new FaultPlan(seed), log);
    const weeks = Math.ceil(options.kills / KILLS_A_STEP / STEPS_A_WEEK);
    // A command may end before its kill comes, so the days go on until all have been dealt.
    for (let step = 0; ordeal.killed < options.kills || step % STEPS_A_WEEK > 0; step++) {
      clean.step = faulty.step = stepOf(step);
      const left = options.kills - ordeal.killed;
      const share = Math.ceil(left / Math.max(1, weeks * STEPS_A_WEEK - step - 1));
      await ordeal.takeStep(Math.min(share, KILLS_A_STEP), await takeCleanStep(clean));
      for (const { simulator } of [clean, faulty]) await simulator.batches.finish();
    }
    const runs = await checkAlike(clean, faulty, ordeal.witness);
    const { kills, counts, witness } = ordeal;
    const calls = witness.lines.filter(({ type }) => type === "call").length;
    const batches = faulty.simulator.batches.list().length;
    return { ...counts, kills, disk: disk.kind, runs, lines: witness.lines.length, calls, batches };
  } finally {
    for (const { simulator } of [clean, faulty]) await simulator.close();
    disk.close();
    rmSync(root, { recursive: true });
  }
}

/** Returns how long the first command took. */
async function takeCleanStep({ folder, args, step, simulator }: Stage): Promise<number> {
  const run = () => attempt(folder, args, { clock: trueClock(step) });
  const first = await run();
  // A run by hand sends its batches, and collects them when it is given again.
  if (step.byHand) await simulator.batches.finish();
  const { code, stderr } = step.byHand ? await run() : first;
  assert.equal(code, 0, `The clean run failed: ${stderr}`);
  return first.workMs;
}

/** Returns the number of runs. */
async function checkAlike(clean: Stage, faulty: Stage, witness: Witness): Promise<number> {
  for (const command of ["verify", "replay"]) {
    const { code, stdout, stderr } = await runDrift(faulty.folder, [command]);
    assert.equal(code, 0, `drift ${command} failed:\n${stdout}${stderr}`);
  }
  const cleanLines = new Witness(join(clean.folder, "records")).look();
  const [runs = [], runsUnderFaults] = [cleanLines, witness.lines].map((lines) =>
    [...new Set(lines.flatMap(({ summary }) => summary?.run ?? []))].sort(),
  );
  assert.deepEqual(runsUnderFaults, runs);
  const [judged, judgedUnderFaults] = [cleanLines, witness.lines].map(
    (lines) => new Set(lines.flatMap(({ type, run, arm }) => (type === "canary_day" ? `${run} ${arm}` : []))),
  );
  assert.deepEqual(judgedUnderFaults, judged);
  const paid = ({ simulator }: Stage) => [simulator.batches.list().length, simulator.billed().batchCalls];
  assert.deepEqual(
    paid(faulty),
    paid(clean),
    `Batches and their calls: ${paid(faulty)}, not ${paid(clean)}.`,
  );
  const figures = ({ folder, step }: Stage) => readFigures(folder, step.day, runs);
  assert.deepEqual(await figures(faulty), await figures(clean));
  return runs.length;
}
