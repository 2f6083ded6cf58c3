// How often a comparison of stability cries wolf and finds a planted shift, on the simulator, and how
// often the flip rate's interval holds the true rate.
import { compareStability, hostedModel, measureStability } from "@drift/assert/library";
import type { Behaviour } from "@drift/simulator/behaviour";
import { startSimulator } from "@drift/simulator/start-simulator";
import { flipRateInterval } from "@drift/stats/flip-rate-interval";
import type { Interval } from "@drift/stats/interval";
import { logChoose } from "@drift/stats/log-gamma";
import { seededRandom } from "@drift/stats/seeded-random";
import { wilsonInterval } from "@drift/stats/wilson-interval";

const TRIALS = 200;
const USUAL = [0.95, 0.8, 0.6];
const random = seededRandom(1);
const scenarios = USUAL.map((_, place) => ({ input: String(place), actions: ["approve", "reject"] }));

function approving(shares: number[]): Behaviour {
  return ({ input }) => (random() < (shares[Number(input)] ?? 0) ? "approve" : "reject");
}

const simulator = await startSimulator({
  models: { unchanged: approving(USUAL), shifted: approving(USUAL.with(1, 0.2)) },
});
const baseUrl = simulator.baseUrl("openai");
const models = {
  unchanged: hostedModel("unchanged", { baseUrl }),
  shifted: hostedModel("shifted", { baseUrl }),
};
const flagged = { unchanged: 0, shifted: 0 };
for (let trial = 0; trial < TRIALS; trial++) {
  const before = await measureStability(scenarios, { model: models.unchanged, concurrency: 1 });
  for (const name of ["unchanged", "shifted"] as const) {
    const after = await measureStability(scenarios, { model: models[name], concurrency: 1 });
    if (compareStability(before, after).verdict === "different") flagged[name]++;
  }
}
await simulator.close();
for (const [name, times] of Object.entries(flagged)) {
  const { low, high } = wilsonInterval(times, TRIALS) as Interval;
  console.log(`simulated, ${name}: flagged ${times} of ${TRIALS} (${low.toFixed(3)} to ${high.toFixed(3)})`);
}

/** Exactly, for two actions, by going through every count. */
function coverage(n: number, share: number): number {
  const truth = 2 * share * (1 - share);
  let covered = 0;
  for (let k = 0; k <= n; k++) {
    const { low, high } = flipRateInterval([[k, n - k]]) as Interval;
    if (low <= truth && truth <= high + 1e-9)
      covered += Math.exp(logChoose(n, k)) * share ** k * (1 - share) ** (n - k);
  }
  return covered;
}

for (const n of [10, 20, 60]) {
  const all = Array.from({ length: 50 }, (_, step) => coverage(n, (step + 1) / 100));
  const mean = all.reduce((a, b) => a + b) / all.length;
  console.log(
    `coverage at ${n} repeats: ${mean.toFixed(3)} on average, at least ${Math.min(...all).toFixed(3)}`,
  );
}
