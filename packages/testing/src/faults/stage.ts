import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ProviderName } from "@drift/providers/provider";
import type { Behaviour } from "@drift/simulator/behaviour";
import { chance } from "@drift/simulator/chance";
import { type Simulator, startSimulator } from "@drift/simulator/start-simulator";
import { runDrift } from "../run-drift.ts";

export const CONCURRENCY = 3;
export const ARMS: { id: string; provider: ProviderName; mode: "live" | "batch" }[] = [
  { id: "steady", provider: "openai", mode: "live" },
  { id: "moving", provider: "anthropic", mode: "live" },
  { id: "batch-a", provider: "anthropic", mode: "batch" },
  { id: "batch-o", provider: "openai", mode: "batch" },
  { id: "batch-g", provider: "google", mode: "batch" },
];
const DAY_MS = 24 * 60 * 60 * 1000;
const A_MONDAY = Date.parse("2027-01-04");

/** A day's command, which is given again until it ends well. */
export interface Step {
  number: number;
  /** The day's start. */
  day: number;
  byHand: boolean;
}

/** Each week has two scheduled sittings, a day on which the last batches are collected, and a run by hand. */
export const STEPS_A_WEEK = 4;

export function stepOf(number: number): Step {
  const [week, place] = [Math.floor(number / STEPS_A_WEEK), number % STEPS_A_WEEK];
  return { number, day: A_MONDAY + (7 * week + place) * DAY_MS, byHand: place === STEPS_A_WEEK - 1 };
}

/** Writes and freezes the suites once, so that both projects have the same salts and key. */
export async function writeSuites(folder: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, "drift.yaml"), "suite: sums.yaml\nsimulated: true\n");
  for (const [name, count, first] of [
    ["sums", 24, 0],
    ["canary", 8, 100],
  ] as const) {
    const cases = Array.from({ length: count }, (_, place) => ({
      id: `${name}-${place}`,
      input: `What is ${first + place} plus one?`,
      expected: first + place + 1,
      held_out: place >= 20,
    }));
    writeFileSync(join(folder, `${name}.yaml`), JSON.stringify({ name, scoring: "number", cases }));
    const { code, stderr } = await runDrift(folder, ["suite", "freeze", `${name}.yaml`]);
    if (code !== 0) throw new Error(stderr);
  }
}

/** A project with simulated vendors of its own. An answer depends on the day and the prompt, however often it is asked. */
export class Stage {
  step = stepOf(0);
  simulator!: Simulator;

  private constructor(readonly folder: string) {}

  static async start(
    folder: string,
    suites: string,
    seed: number,
    { panel = ARMS, timeoutSeconds = 120 } = {},
  ): Promise<Stage> {
    const stage = new Stage(folder);
    const answer: Behaviour = ({ model, input }) => {
      const { number } = stage.step;
      const moved = model === "sim-moving" && number >= STEPS_A_WEEK - 1 && chance(seed, input) < 0.7;
      const wrong = moved || chance(seed, model, number, input) < 0.05;
      return String(Number(/\d+/.exec(input)?.[0]) + (wrong ? 2 : 1));
    };
    stage.simulator = await startSimulator({
      models: Object.fromEntries(ARMS.map(({ id }) => [`sim-${id}`, answer])),
      now: () => new Date(stage.step.day + DAY_MS / 2),
    });
    const arms = panel.map((arm) => ({
      ...arm,
      model: `sim-${arm.id}`,
      base_url: stage.simulator.baseUrl(arm.provider),
      api_key_env: "SIM_KEY",
      max_tokens: 50,
      concurrency: CONCURRENCY,
      timeout_seconds: timeoutSeconds,
      max_attempts: 10,
      price: { input: 1, output: 1 },
    }));
    const project = {
      suite: "sums.yaml",
      simulated: true,
      repeats: 2,
      budget_usd: 100,
      schedule: { every: "week", sittings: 2 },
      canary: { suite: "canary.yaml" },
      arms,
    };
    cpSync(suites, folder, { recursive: true });
    writeFileSync(join(folder, "drift.yaml"), JSON.stringify(project, null, 2));
    return stage;
  }

  get args(): string[] {
    return this.step.byHand ? ["run"] : ["run", "--due"];
  }
}
