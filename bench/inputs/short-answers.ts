// Seeded sums for simulated models, which answer with a number and miss one in twelve.
import { startSimulator } from "@drift/simulator/start-simulator";
import { seededRandom } from "@drift/stats/seeded-random";
import { stringify } from "yaml";
import { scratchFolder } from "../scratch-folder.ts";
import { timeDrift } from "../time-drift.ts";

export interface Shape {
  arms: number;
  items: number;
  repeats: number;
}

/** The usual monthly run: 16,800 calls. */
export const MONTHLY: Shape = { arms: 8, items: 420, repeats: 5 };
export const SMALL: Shape = { arms: 2, items: 40, repeats: 5 };
export const PRICE = { input: 1, output: 4 };
export const CALLS_AT_ONCE_AN_ARM = 8;

const random = seededRandom(Number(process.env.SEED ?? 1));
const MODELS = Array.from({ length: MONTHLY.arms }, (_, place) => `sim-${place + 1}`);

export function answerSum({ input }: { input: string }): string {
  const [a = 0, b = 0] = input.match(/\d+/g)?.map(Number) ?? [];
  return String(a + b + (random() < 1 / 12 ? Math.ceil(random() * 20) : 0));
}

export const simulator = await startSimulator({
  models: Object.fromEntries(MODELS.map((name) => [name, answerSum])),
});
export const BASE_URL = simulator.baseUrl("openai");

export const modelsOf = ({ arms }: Shape): string[] => MODELS.slice(0, arms);
export const callsOf = ({ arms, items, repeats }: Shape): number => arms * items * repeats;

export function sums(items: number): { id: string; input: string; expected: string }[] {
  return Array.from({ length: items }, (_, place) => {
    const [a, b] = [place, Math.floor(random() * 9000)];
    return {
      id: `sum-${place}`,
      input: `What is ${a} plus ${b}? Give the number alone.`,
      expected: `${a + b}`,
    };
  });
}

/** A project with its suite frozen, and no run yet. */
export async function sumsProject(shape: Shape, settings: object = {}): Promise<string> {
  const server = { provider: "openai", base_url: BASE_URL, concurrency: CALLS_AT_ONCE_AN_ARM };
  const arms = modelsOf(shape).map((model) => ({
    id: model,
    model,
    ...server,
    price: PRICE,
  }));
  const folder = scratchFolder({
    "drift.yaml": stringify({
      suite: "sums.yaml",
      repeats: shape.repeats,
      simulated: true,
      arms,
      ...settings,
    }),
    "sums.yaml": stringify({ scoring: "number", publish: true, cases: sums(shape.items) }),
  });
  await timeDrift(folder, "suite freeze");
  return folder;
}

/** Holds a side to its work: the simulator must get exactly this many calls. */
export async function makingCalls<Result>(calls: number, work: () => Promise<Result>): Promise<Result> {
  const before = simulator.requests();
  const result = await work();
  const made = simulator.requests() - before;
  if (made !== calls) throw new Error(`${made} calls were made, not ${calls}.`);
  return result;
}
