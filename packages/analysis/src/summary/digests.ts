import type { ArmRun } from "@drift/records/arm-run";
import type { Records } from "@drift/records/records";
import type { Run } from "@drift/records/run";
import { LRUCache } from "lru-cache";
import type { ArmFigures } from "../run-summary.ts";
import { itemOutcomes } from "../verdict/item-outcomes.ts";
import type { RunMatrix } from "../verdict/run-matrix.ts";
import { toRunMatrix } from "../verdict/to-run-matrix.ts";
import { armFigures } from "./arm-figures.ts";
import { Regrader } from "./regrader.ts";
import type { ArmFacts } from "./run-facts.ts";

/** All that a summary needs of one arm's run, at about a hundredth of its size. */
export interface Digest {
  matrix: RunMatrix;
  /** These two are in the order of the matrix's items. */
  outcomes: (boolean | null)[];
  blocks: (string | null)[];
  figures: ArmFigures;
  finished: boolean;
}

/** Enough for the current run and the baselines of some twenty arms. */
const MOST_KEPT = 160;

/** Reads each arm's run once. A digest is kept under its files' hashes, so it serves every view of a record. */
export class Digests {
  readonly #kept = new LRUCache<string, Digest>({ max: MOST_KEPT });

  constructor(private readonly regrader = new Regrader()) {}

  get(records: Records, run: string, facts: ArmFacts): Digest {
    const kept = this.#kept.get(keyOf(run, facts));
    if (kept) return kept;
    const armRun = readArmRun(records, run, facts.arm.id);
    this.regrader.apply(armRun);
    return this.keep(armRun, facts);
  }

  /** Digests an arm's run that has today's grades. */
  keep(armRun: ArmRun, facts: ArmFacts): Digest {
    const digest = toDigest(armRun);
    this.#kept.set(keyOf(armRun.run.run, facts), digest);
    return digest;
  }
}

/** For an arm that the run is known to have. */
export function readArmRun(records: Records, run: Run | string, arm: string): ArmRun {
  const armRun = records.armRun(run, arm);
  if (armRun === null) throw new Error(`The run has no arm ${arm}.`);
  return armRun;
}

function keyOf(run: string, { arm, files }: ArmFacts): string {
  return JSON.stringify([run, arm, files]);
}

function toDigest(armRun: ArmRun): Digest {
  const gradable = withoutOpenItems(armRun);
  const matrix = toRunMatrix(gradable);
  return {
    matrix,
    outcomes: itemOutcomes(matrix).map(({ outcome }) => outcome),
    blocks: gradable.suite.items.filter((item) => !item.held_out).map(({ block }) => block),
    figures: armFigures(gradable, matrix),
    finished: armRun.finished,
  };
}

/** An item that expects nothing has no grade, which must not pass for an answer that went missing. */
function withoutOpenItems(armRun: ArmRun): ArmRun {
  const { suite, calls } = armRun;
  if (suite.items.every(({ expected }) => expected !== null)) return armRun;
  const graded = new Set(calls.filter(({ grade }) => grade !== null).map(({ item }) => item));
  const items = suite.items.filter(({ id, expected }) => expected !== null || graded.has(id));
  return { ...armRun, suite: { ...suite, items } };
}
