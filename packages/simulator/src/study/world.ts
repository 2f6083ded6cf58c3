import { FAILED, type Pass, RIGHT, type RunMatrix, WRONG } from "@drift/analysis/verdict/run-matrix";
import type { Random } from "@drift/stats/seeded-random";
import { drawNormal, drawWavering, everyHit, LEAN, waveringShare } from "./draws.ts";

export const ITEMS = 420;
const REPEATS = 5;
export const ARMS = 8;
const ALWAYS_WRONG = 0.035;
const VARIED_WORDING = 0.3;

/** What goes on while the model stays the same. */
export interface World {
  /** The share of items whose five repeats, a day apart, are expected to disagree. */
  floor: number;
  /**
   * `odd`: in every second run, one day in five has 5% of its answers wrong. `rough`: each sitting loses a share drawn from an
   * exponential with a mean of 1%. `leaning`: all wavering items lean together, with an sd of 0.5 on the logit.
   */
  days?: "odd" | "rough" | "leaning";
  /** The share of calls that fail. */
  failures?: number;
}

/**
 * A change of model. `lost`: that share of the items go from always right to always wrong. `routed`: five times
 * as many fail a fifth of their calls. `swapped`: half that share are lost, and as many gained. `reworded`: that
 * share of the calls open differently.
 */
export interface Shift {
  kind: "lost" | "routed" | "swapped" | "reworded";
  size: number;
}

export interface RunPlan {
  sittings?: number;
  repeats?: number;
  shift?: Shift | undefined;
  /** The first sitting that the shift reaches. */
  from?: number;
}

/** A run made by hand. */
export const ONE_SITTING: RunPlan = { sittings: 1, repeats: REPEATS };

const KEYS = Array.from({ length: ITEMS }, (_, item) => `item-${item}`);
const GRADERS = KEYS.map(() => "simulated@1");
const NO_MODELS = new Map<string, number>();
const FIRST_WAVERING = Math.round(ALWAYS_WRONG * ITEMS);
/** Answers and openings are told apart by number only. */
const [USUAL, OTHER, NEW] = [10, 11, 20];

/** A simulated model, which makes its next run when called. Its items are, in order: always wrong, wavering, and always right. */
export function simulatedArm(world: World, random: Random): (plan?: RunPlan) => RunMatrix {
  const logits = Array.from({ length: Math.round(waveringShare(world.floor) * ITEMS) }, () =>
    drawWavering(random),
  );

  let runs = 0;

  return ({ sittings = REPEATS, repeats = 1, shift, from = 1 } = {}) => {
    const run = `run-${++runs}`;
    const oddSitting = world.days === "odd" && runs % 2 === 0 ? Math.floor(random() * REPEATS) : -1;
    const made = Array.from({ length: sittings }, (_, index) => {
      const together = world.days === "leaning" ? 0.5 * drawNormal(random) : 0;
      const chances = logits.map(
        (logit) => 1 / (1 + Math.exp(-logit - together - LEAN * drawNormal(random))),
      );
      const rough = world.days === "rough" ? -0.01 * Math.log(random()) : 0;
      const day = { chances, spoilt: index === oddSitting ? 0.05 : rough, failures: world.failures ?? 0 };
      const passes = Array.from({ length: repeats }, () =>
        drawPass(day, index + 1 >= from ? shift : undefined, random),
      );
      return { number: index + 1, at: null, passes, servedModels: NO_MODELS };
    });
    return { run, settings: "simulated", keys: KEYS, ids: KEYS, graders: GRADERS, sittings: made };
  };
}

interface Conditions {
  chances: number[];
  spoilt: number;
  failures: number;
}

function drawPass({ chances, spoilt, failures }: Conditions, shift: Shift | undefined, random: Random): Pass {
  const grades = new Int8Array(ITEMS).fill(RIGHT, FIRST_WAVERING);
  for (const [item, chance] of chances.entries())
    if (random() > chance) grades[FIRST_WAVERING + item] = WRONG;
  if (shift) applyShift(grades, shift, random);
  for (const item of everyHit(ITEMS, spoilt, random)) grades[item] = WRONG;
  for (const item of everyHit(ITEMS, failures, random)) grades[item] = FAILED;

  const openings = new Int32Array(ITEMS).fill(USUAL);
  for (let item = 0; item < VARIED_WORDING * ITEMS; item++) if (random() < 0.5) openings[item] = OTHER;
  if (shift?.kind === "reworded")
    for (const item of everyHit(ITEMS, shift.size, random)) openings[item] = NEW;
  return { grades, answers: null, openings, requests: null, inputTokens: null };
}

function applyShift(grades: Int8Array, { kind, size }: Shift, random: Random): void {
  const items = Math.round(size * ITEMS);
  if (kind === "lost") grades.fill(WRONG, ITEMS - items);
  if (kind === "swapped") grades.fill(RIGHT, 0, items >> 1).fill(WRONG, ITEMS - (items >> 1));
  if (kind === "routed")
    for (const item of everyHit(5 * items, 1 / 5, random)) grades[ITEMS - 1 - item] = WRONG;
}
