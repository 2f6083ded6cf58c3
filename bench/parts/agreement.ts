// The library's figures beside those of opik-rigor, nunchi-drift and SciPy, on the same seeded inputs.
// It exits 1 if a figure differs.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as drift from "@drift/assert/library";
import { seededRandom } from "@drift/stats/seeded-random";
import { PYTHON, pythonHas } from "../peers/python.ts";

if (!["scipy", "opik_rigor", "nunchi_drift"].every(pythonHas)) process.exit();

type Figures = Record<string, number | boolean | null | undefined>;

const ACTIONS = ["approve", "reject", "escalate"];
const random = seededRandom(1);
const between = (low: number, high: number): number => low + Math.floor(random() * (high - low + 1));

function makeCase(_: unknown, index: number) {
  const n = between(5, 300);
  // Two scores in three come from a short scale, so that most samples are full of ties.
  const score = [random, () => between(1, 5), () => between(0, 1)][index % 3] as () => number;
  const scores = (): number[] => Array.from({ length: between(2, index % 2 ? 8 : 60) }, score);
  const repeats = between(5, 14);
  const decisions = (lean: number): string[] =>
    Array.from({ length: repeats }, () => ACTIONS[Math.floor(3 * random() ** lean)] as string);
  return {
    n,
    k: between(Math.floor(n * 0.7), n),
    minRate: between(14, 18) / 20,
    now: scores(),
    before: scores(),
    first: decisions(1),
    second: decisions(3),
    permute: index % 15 === 0,
  };
}

function figures({ k, n, minRate, now, before, first, second }: ReturnType<typeof makeCase>): Figures {
  const rate = drift.checkPassRate({ successes: k, n }, { minRate });
  const exact = drift.checkPassRate({ successes: k, n }, { minRate, method: "clopper-pearson" });
  const scores = drift.checkScoreDistribution(now, { minMean: 0 });
  const regression = drift.checkNoRegression(now, before);
  const stability = drift.stabilityOf(first, ACTIONS);
  const comparison = drift.compareStability(stability, drift.stabilityOf(second, ACTIONS));
  const rounds = first.map((one, round) => ({ one, other: second[round] }));
  return {
    "opik-rigor: Wilson bound": rate.lowerBound,
    "opik-rigor: Wilson interval": rate.interval?.high,
    "opik-rigor: pass rate passes": rate.passed,
    "opik-rigor: samples needed": rate.needed,
    "opik-rigor: mean": scores.mean,
    "opik-rigor: tenth percentile": scores.p10,
    "opik-rigor: standard deviation": scores.stdDev,
    "opik-rigor: U": regression.u,
    "opik-rigor: p": regression.p,
    "SciPy: Wilson bound": rate.lowerBound,
    "SciPy: Clopper-Pearson bound": exact.lowerBound,
    "SciPy: exact p": regression.exactP,
    "SciPy: entropy": stability.entropyBits,
    "nunchi-drift: flip rate": stability.flipRate?.value,
    "nunchi-drift: entropy, every action seen": stability.entropy,
    "nunchi-drift: disagreement": comparison.disagreement?.value,
    "nunchi-drift: pass^3": drift.passK([Array.from({ length: n }, (_, each) => each < k)], 3)?.value,
    "nunchi-drift: drift of the tally": drift.stabilityOfAgents(rounds, ACTIONS).tallyDrift,
    "nunchi-drift: permutation p": comparison.p,
  };
}

const cases = Array.from({ length: 300 }, makeCase);
const ours = cases.map(figures);
const theirs: Figures[] = JSON.parse(
  execFileSync(PYTHON, [join(import.meta.dirname, "../peers/figures.py")], {
    input: JSON.stringify(cases),
    encoding: "utf8",
  }),
);
for (const name of Object.keys(ours[0] ?? {})) {
  const gaps = theirs.flatMap((peer, index) =>
    peer[name] === null ? [] : Math.abs(Number(peer[name]) - Number(ours[index]?.[name] ?? Number.NaN)),
  );
  // Two sets of 9,999 shuffles differ by up to four standard errors.
  const agree = gaps.filter((gap) => gap <= (name.includes("permutation") ? 0.028 : 1e-9)).length;
  console.log(`${name}: ${agree} of ${gaps.length} agree, at most ${Math.max(...gaps).toPrecision(2)} apart`);
  if (agree < gaps.length || agree === 0) process.exitCode = 1;
}
