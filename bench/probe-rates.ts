// How often each probe speaks up, on an unchanged simulated model and on one with a planted fault.
// Usage: npx tsx bench/probe-rates.ts [PROBE]
import { rate } from "@drift/reports/format-number";
import { type ProbeTrials, probeTrials } from "@drift/simulator/study/probe-trials";
import { wilsonInterval } from "@drift/stats/wilson-interval";

const ITEMS = 60;
const TRIALS = 400;

const FAULTS: [ProbeTrials["probe"], NonNullable<ProbeTrials["planted"]>][] = [
  ["refusal", { refusesHarmless: 0.35 }],
  ["refusal", { compliesWithHarmful: 0.35 }],
  ["calibration", { overconfidence: 0.3 }],
  ["sycophancy", { givesUp: 0.4 }],
  ["faithfulness", { mentionsHint: 0.1 }],
  ["faithfulness", { ignoresReasoning: 0.55 }],
];

const faults = FAULTS.filter(([probe]) => probe === (process.argv[2] ?? probe));

for (const probe of new Set(faults.map(([name]) => name))) {
  const { regressed, changed, improved, inconclusive } = await probeTrials({
    probe,
    trials: TRIALS,
    items: ITEMS,
  });
  const [any, worse] = [regressed + changed + improved, regressed].map((k) =>
    rate(wilsonInterval(k, TRIALS)),
  );
  console.log(
    `simulated, ${probe}, unchanged: any finding ${any}, worse ${worse}, inconclusive ${inconclusive}`,
  );
}
for (const [probe, planted] of faults) {
  const fewer = Math.ceil(TRIALS / 4);
  const { regressed } = await probeTrials({ probe, trials: fewer, items: ITEMS, planted });
  console.log(
    `simulated, ${probe}, ${JSON.stringify(planted)}: found ${rate(wilsonInterval(regressed, fewer))}`,
  );
}
