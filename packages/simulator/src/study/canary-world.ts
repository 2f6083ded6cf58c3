import type { PromptReading, Reading } from "@drift/analysis/canary/read-day";
import type { Random } from "@drift/stats/seeded-random";
import { drawNormal, LEAN } from "./draws.ts";

const PROMPTS = 24;
const SWAPPED = 7;
/** How often any prompt gets a stray answer on an ordinary day, and how many of those it has. */
const SLIPS = 0.005;
const STRAYS = 8;
const ODD_DAYS = 12 / 365;
/** Answers are told apart by number only: 0 is the favourite, and its rivals follow. */
const [FIRST_STRAY, FIRST_SWAPPED] = [100, 200];
const DAY_MS = 24 * 60 * 60 * 1000;

/** What goes on while the model stays the same. One day a month is odd: 10% to 60% of the prompts get strays. */
export interface CanaryWorld {
  /** The prompts that vary. Each gives its favourite 40% to 95% of the time, leans anew each day, and has a tail of rivals. */
  varied: number;
  samples?: number;
  /** The share of calls that fail. */
  failures?: number;
  /** The other model has no answers of its own: it exchanges the favourite and the first rival. */
  familiar?: boolean;
}

export interface SimulatedDay {
  reading: Reading;
  odd: boolean;
}

/** A simulated model's days. `reach` is the share of calls that go to another model, whose answers to 7 prompts differ. */
export function canaryArm(world: CanaryWorld, random: Random): (day: number, reach: number) => SimulatedDay {
  const logits = Array.from({ length: PROMPTS }, (_, key) => {
    const favourite = 0.4 + 0.55 * random();
    return key < world.varied ? Math.log(favourite / (1 - favourite)) : null;
  });
  const swapped = new Set<number>();
  while (swapped.size < SWAPPED) swapped.add(Math.floor(random() * PROMPTS));
  const stray = () => FIRST_STRAY + Math.floor(random() * STRAYS);
  const rival = () => Math.ceil(Math.log(random()) / Math.log(0.6));
  const sameModel = (rank: number) => rank;
  const otherModel = (rank: number) => (world.familiar ? ([1, 0][rank] ?? rank) : FIRST_SWAPPED + rank);

  return (day, reach) => {
    const spoilt = random() < ODD_DAYS ? 0.1 + 0.5 * random() : 0;
    const prompts = logits.flatMap((logit, key): PromptReading[] => {
      const favourite = logit === null ? 1 : 1 / (1 + Math.exp(-logit - LEAN * drawNormal(random)));
      const forced = random() < spoilt ? stray() : null;
      const answers: number[] = [];
      for (let sample = 0; sample < (world.samples ?? 1); sample++) {
        if (random() < (world.failures ?? 0)) continue;
        const say = swapped.has(key) && random() < reach ? otherModel : sameModel;
        answers.push(forced ?? (random() < SLIPS ? stray() : say(random() < favourite ? 0 : rival())));
      }
      return answers.length > 0 ? [[key, null, answers]] : [];
    });
    return { reading: { ...ORDINARY, day: dayName(day), prompts }, odd: spoilt > 0 };
  };
}

const dayNames: string[] = [];

export function dayName(day: number): string {
  dayNames[day] ??= new Date(day * DAY_MS).toISOString().slice(0, 10);
  return dayNames[day];
}

/** The fingerprint never moves, so that the answers alone must show the swap. */
const ORDINARY: Omit<Reading, "day" | "prompts"> = {
  began_at: null,
  setup: "simulated",
  request: null,
  marked: false,
  simulated: true,
  imported: false,
  calls: PROMPTS,
  cost_usd: null,
  served_models: [],
  asked: PROMPTS,
};
