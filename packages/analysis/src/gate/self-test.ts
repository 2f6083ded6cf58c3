import { InputError } from "@drift/input/input-error";
import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import { entryKind } from "@drift/records/entry-kind";
import type { Confusion } from "@drift/stats/cohens-kappa";
import type { Interval } from "@drift/stats/interval";
import { mean } from "@drift/stats/mean";
import { wilsonInterval } from "@drift/stats/wilson-interval";
import type { GateLimits, Outcome } from "./decision.ts";
import { type Prospect, prospect } from "./pass-chance.ts";
import { ruleOn } from "./rule-on.ts";

/** Each pass is set against this many others at most, so that the time grows with the passes and not their square. */
const MOST_PARTNERS = 9;

/** How the gate treats a candidate that is the baseline itself. */
export interface SelfTest {
  run: string;
  arm: string;
  suite_hash: string;
  simulated: boolean;
  imported: boolean;
  /** Answers to each item in a pass, which is one side of a gate. */
  repeats: number;
  passes: number;
  gates: number;
  /** The gates share passes, so each interval is that of the pairs that share none, which is on the safe side. */
  shares: Record<Outcome, Interval>;
  /** What follows from the noise that was measured. Null if nothing was answered. */
  prospect: Prospect | null;
}

export const GATE_SELF_TEST = entryKind<SelfTest>("gate_self_test");

/** Cuts one arm's repeats into passes, and gates each against the others. */
export function selfTest(
  answers: ArmRun,
  repeats: number,
  limits: GateLimits,
  judges?: ReadonlyMap<string, Confusion>,
): SelfTest {
  const { run, arm, suite } = answers;
  const passes = toPasses(answers, repeats);
  if (passes.length < 2 && run.origin !== "import")
    throw new InputError(
      `"${arm.id}" stopped before it had made two passes. Mend what stopped it, and try again.`,
    );
  if (passes.length < 2) {
    throw new InputError(
      `"${arm.id}" has too few repeats in ${run.run} to make two sides. Give each item at least ${2 * repeats} rows, numbered in a "repeat" column.`,
    );
  }
  const rulings = passes.flatMap((baseline, at) =>
    [...passes.slice(at + 1), ...passes.slice(0, at)]
      .slice(0, MOST_PARTNERS)
      .map((candidate) => ruleOn(baseline, candidate, limits, judges)),
  );
  const independent = Math.floor(passes.length / 2);
  const share = (outcome: Outcome): Interval => {
    const value = rulings.filter(({ decision }) => decision === outcome).length / rulings.length;
    return wilsonInterval(value * independent, independent) as Interval;
  };
  const noise = mean(rulings.flatMap((ruling) => ruling.noise ?? []));
  return {
    ...{ run: run.run, arm: arm.id, suite_hash: suite.hash, simulated: run.simulated },
    ...{ imported: run.origin === "import", repeats, passes: passes.length, gates: rulings.length },
    shares: { pass: share("pass"), block: share("block"), inconclusive: share("inconclusive") },
    prospect: noise === null ? null : prospect(suite.items.length, limits.margin, noise),
  };
}

function toPasses(answers: ArmRun, repeats: number): ArmRun[] {
  const numbers = [...new Set(answers.calls.map(({ repeat }) => repeat))].sort((a, b) => a - b);
  const passOf = new Map(numbers.map((repeat, at) => [repeat, Math.floor(at / repeats)]));
  const passes = Array.from({ length: Math.floor(numbers.length / repeats) }, (): Call[] => []);
  for (const call of answers.calls) passes[passOf.get(call.repeat) ?? -1]?.push(call);
  return passes.map((calls) => ({ ...answers, arm: { ...answers.arm, repeats }, calls }));
}
