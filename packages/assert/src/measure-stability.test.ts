import { startSimulator } from "@drift/simulator/start-simulator";
import { seededRandom } from "@drift/stats/seeded-random";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  checkStable,
  compareStability,
  hostedModel,
  measureStability,
  stabilityOf,
  stabilityOfAgents,
} from "./library.ts";

const actions = ["approve", "reject", "escalate"];
const scenario = { input: "Refund it?", actions };
const decisions = (...counts) => counts.flatMap((count, place) => Array(count).fill(actions[place]));

test("counts of 6, 3 and 1 flip 60% of the time", () => {
  expect(stabilityOf(decisions(6, 3, 1), actions)).toMatchObject({
    flipRate: { value: 0.6 },
    majority: "approve",
    entropyBits: expect.closeTo(1.29546, 4),
  });
  expect(stabilityOf(decisions(2, 2), actions).majority).toBeNull();
  expect(stabilityOf(decisions(1), actions).flipRate).toBeNull();
});

test.each(["anthropic", "openai", "google", "openai-compatible"])(
  "%s is forced to choose, and a refusal is a decision",
  async (provider) => {
    const answer = ({ choices, asked }) => (asked === 0 ? { text: "", stop: "refused" } : choices[asked % 2]);
    const simulator = await startSimulator({ models: { sim: answer } });
    vi.stubEnv("SIM_KEY", "sim-key-0123456789");
    onTestFinished(simulator.close);
    const model = hostedModel(`${provider}:sim@${simulator.baseUrl(provider)}`, { apiKeyEnv: "SIM_KEY" });
    const { distribution } = await measureStability(scenario, { model, repeats: 6 });
    expect(distribution.map(({ count }) => count)).toEqual([2, 3, 0, 1]);
  },
);

test("a caller's outages and stray answers are no decisions, and too many are not judged", async () => {
  const caller = (_, { index }) =>
    index < 5 ? Promise.reject(new Error("503")) : index < 8 ? "maybe" : "reject";
  const result = await measureStability(scenario, { caller, repeats: 50 });
  expect(result).toMatchObject({ n: 42, outages: 5, invalid: 3, flipRate: { value: 0 } });
  expect(checkStable(result, { maxFlipRate: 0.5 }).verdict).toBe("outage");
});

test("the advised number of repeats settles it", () => {
  const steady = (n) => checkStable(stabilityOf(decisions(n), actions), { maxFlipRate: 0.1 });
  const { verdict, needed } = steady(10);
  expect([verdict, steady(needed - 1).verdict, steady(needed).verdict]).toEqual([
    "too_few",
    "too_few",
    "passed",
  ]);
});

test("agents that swap flip, though the tally stands still", () => {
  const rounds = [
    { ann: "approve", bo: "reject" },
    { ann: "reject", bo: "approve" },
  ];
  expect(stabilityOfAgents(rounds, actions)).toMatchObject({
    tallyDrift: 0,
    agents: { ann: { flipRate: { value: 1 } } },
  });
});

test("sides with other scenarios are not compared", () => {
  const [one, other] = [actions, actions.slice(0, 2)].map((each) => stabilityOf(decisions(5), each));
  expect(() => compareStability(one, other)).toThrow("same scenarios");
});

test("on the simulator an unchanged model is quiet at its rate, and a shifted one is found", async () => {
  const random = seededRandom(11);
  const leaning =
    (share) =>
    ({ choices }) =>
      choices[random() < share ? 0 : 1];
  const simulator = await startSimulator({ models: { same: leaning(0.8), shifted: leaning(0.3) } });
  onTestFinished(simulator.close);
  const [same, shifted] = ["same", "shifted"].map((name) =>
    hostedModel(`${name}@${simulator.baseUrl("openai")}`),
  );
  const measure = (model) => measureStability(scenario, { model, repeats: 20 });
  let [alarms, found] = [0, 0];
  for (let trial = 0; trial < 20; trial++) {
    const before = await measure(same);
    if (compareStability(before, await measure(same)).verdict === "different") alarms++;
    if (compareStability(before, await measure(shifted)).verdict === "different") found++;
  }
  expect(alarms).toBeLessThanOrEqual(2);
  expect(found).toBeGreaterThanOrEqual(14);
});
