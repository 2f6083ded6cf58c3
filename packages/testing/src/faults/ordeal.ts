import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, attempt, type Conditions } from "./attempt.ts";
import { damageIndex } from "./damage-index.ts";
import { type FaultPlan, type Moment, trueClock } from "./fault-plan.ts";
import type { SmallDisk } from "./small-disk.ts";
import { ARMS, CONCURRENCY, STEPS_A_WEEK, type Stage } from "./stage.ts";
import { type SeenLine, Witness } from "./witness.ts";

const NO_ROOM = /ENOSPC|EFBIG/;
/** Once the faults stop, a batch may still have to be found, collected and sent again. */
const MOST_CALM_ATTEMPTS = 6;

/** Takes a project through its steps under faults, and checks after each command that nothing was lost. */
export class Ordeal {
  readonly witness: Witness;
  readonly kills: Record<string, number> = {};
  readonly counts = { fullDisks: 0, clockJumps: 0, damagedIndexes: 0, retries: 0, madeTwice: 0 };
  readonly #answered = new Set<string>();

  constructor(
    private readonly stage: Stage,
    private readonly disk: SmallDisk,
    private readonly plan: FaultPlan,
    private readonly log: (line: string) => void,
  ) {
    this.witness = new Witness(join(stage.folder, "records"));
  }

  get killed(): number {
    return Object.values(this.kills).reduce((sum, count) => sum + count, 0);
  }

  /** Takes the stage's step, with up to `kills` kills. The clean command took `cleanMs`. */
  async takeStep(kills: number, cleanMs: number): Promise<void> {
    const { plan, stage, counts } = this;
    const { step } = stage;
    const troubles: (Moment | "disk" | "clock")[] = plan.moments(kills);
    for (let left = Math.ceil(kills / 5); left > 0; left--)
      troubles.splice(plan.below(troubles.length / 2), 0, "disk");
    // On other days the day before has a canary owing, and no program could tell that it is not that day.
    if (step.number % STEPS_A_WEEK === 1) troubles.splice(plan.below(troubles.length / 2), 0, "clock");

    for (const trouble of troubles) {
      if (this.#isHandRunOver()) return;
      this.#spoilReplies();
      if (plan.oneIn(3) && damageIndex(stage.folder, plan.below)) counts.damagedIndexes += 1;
      const jumps = plan.oneIn(3);
      const conditions: Conditions = { clock: jumps ? plan.jumpingClock(step) : trueClock(step) };
      if (trouble === "clock") conditions.clock = plan.wrongClock(step);
      else if (trouble === "disk")
        Object.assign(conditions, this.disk.fill(plan.below(plan.oneOf([8e3, 4e4]))));
      else conditions.traps = plan.traps(trouble);
      if (trouble === "timer") conditions.killAfterMs = plan.below(0.7 * cleanMs);
      const written = this.witness.lines.length;
      const { code, killedBy, stderr } = await this.#attempt(trouble, conditions);
      this.disk.free();
      if (killedBy) this.kills[killedBy] = (this.kills[killedBy] ?? 0) + 1;
      if (NO_ROOM.test(stderr)) counts.fullDisks += 1;
      if (jumps || trouble === "clock") counts.clockJumps += 1;
      const rested = code === 0 && trouble !== "clock";
      if (rested && this.witness.lines.length === written) break;
      if (plan.oneIn(step.byHand ? 2 : 6) || rested) await stage.simulator.batches.finish();
    }

    for (let calm = 0; !this.#isHandRunOver(); calm++) {
      assert(calm < MOST_CALM_ATTEMPTS, "The command does not get done, though the faults have stopped.");
      if (step.byHand) await stage.simulator.batches.finish();
      if ((await this.#attempt("calm", { clock: trueClock(step) })).code === 0) return;
    }
  }

  /** Once a run by hand has its last summary, the same command would rightly start another. */
  #isHandRunOver(): boolean {
    const { byHand, number } = this.stage.step;
    const finished = this.witness.lines.flatMap(({ summary }) =>
      summary?.origin === "hand" && summary.state === "finished" ? summary.run : [],
    );
    return byHand && new Set(finished).size > Math.floor(number / STEPS_A_WEEK);
  }

  #spoilReplies(): void {
    const { plan } = this;
    const { simulator } = this.stage;
    const cut = plan.oneOf(["dropped", "half_json"] as const);
    simulator.setFaults({ rate: 0.04, seed: plan.below(1e6), kinds: ["dropped", "half_json"] });
    if (plan.oneIn(8)) simulator.failNext(/^POST .*(completions|messages)$/, { fault: "stalled" });
    if (plan.oneIn(10)) simulator.failNext(/^GET .*(batches|files)/, { fault: cut });
    if (plan.oneIn(10))
      simulator.failNext(/^POST .*(batches|batchGenerateContent)$/, {
        fault: cut,
        afterwards: plan.oneIn(2),
      });
  }

  async #attempt(trouble: string, conditions: Conditions): Promise<Attempt> {
    const { folder, args, step, simulator } = this.stage;
    const billedLive = (arm: string): number => {
      const { calls, batchCalls } = simulator.billed(`sim-${arm}`);
      return calls - batchCalls;
    };
    const before = new Map(ARMS.map(({ id }) => [id, billedLive(id)]));
    const result = await attempt(folder, args, conditions);
    const { code, killedBy, stderr } = result;
    const killed = killedBy !== null;
    // Requests that the dead process had sent are still on their way.
    for (let turn = 0; turn < 10; turn++) await sleep(1);
    const lines = this.witness.look();
    const ending = killed ? `killed by ${killedBy}` : `exit ${code}`;
    this.log(`Step ${step.number + 1}, ${trouble}: ${ending}, ${lines.length} new lines. ${stderr}`.trim());
    assert(killed || code === 0 || (code === 3 && !/fault in drift/.test(stderr)), `${ending}: ${stderr}`);

    const inFlight = killed || NO_ROOM.test(stderr) ? CONCURRENCY : 0;
    for (const [arm, billed] of before) {
      const calls = lines.filter((line) => line.type === "call" && line.arm === arm);
      this.#checkCalls(calls, billedLive(arm) - billed, inFlight);
    }
    return result;
  }

  #checkCalls(calls: SeenLine[], billed: number, inFlight: number): void {
    const answers = calls.filter(({ outcome }) => outcome !== "failed");
    for (const { run, arm, item, repeat } of answers) {
      const slot = `${run} ${arm} ${item} ${repeat}`;
      assert(!this.#answered.has(slot), `${slot} was asked again, though its answer was stored.`);
      this.#answered.add(slot);
    }
    // On a busy machine a reply may come too late, and is then billed and tried again.
    const retries = calls.reduce((sum, { attempts }) => sum + (attempts ?? 1), 0) - answers.length;
    const unstored = billed - answers.filter(({ batch }) => batch === undefined).length;
    assert(unstored <= inFlight + retries, `${unstored} answers were paid for and not stored.`);
    this.counts.retries += retries;
    this.counts.madeTwice += unstored;
  }
}
