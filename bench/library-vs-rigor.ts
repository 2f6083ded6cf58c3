// A fresh process that imports the library and makes one assertion, beside one that does so with opik-rigor.
// Needs the built library, bash, and opik-rigor for $PYTHON (by default python3).
import { execFileSync } from "node:child_process";
import { quantile } from "@drift/stats/quantile";

const ROUNDS = 7;
const SCORES = "[5, 4, 5, 5, 3, 4, 5, 4], [5, 4, 4, 5, 3, 4, 5, 5]";
const CASES = {
  "pass rate": [
    'import { assertPassRate } from "model-drift"; assertPassRate({ successes: 183, n: 200 }, { minRate: 0.8 })',
    "from opik_rigor import assert_pass_rate; assert_pass_rate((183, 200), 0.8)",
  ],
  "no regression": [
    `import { assertNoRegression } from "model-drift"; assertNoRegression(${SCORES})`,
    `from opik_rigor import assert_no_regression; assert_no_regression(${SCORES})`,
  ],
  "empty program": ["", ""],
} as const;

/** In milliseconds. The shell's `times` gives the CPU time of its children on its last line. */
function time(command: string[]): { cpu: number; wall: number } {
  const start = performance.now();
  const output = execFileSync("bash", ["--norc", "-c", '"$@" && times', "bash", ...command], {
    cwd: import.meta.dirname,
    encoding: "utf8",
    // Neither side pays for this machine's settings, such as extra certificates, or for NumPy's idle threads.
    env: { PATH: process.env.PATH, OPENBLAS_NUM_THREADS: "1" },
  });
  const [user = 0, system = 0] = [...output.matchAll(/m([\d.]+)s/g)].slice(-2).map(([, s]) => Number(s));
  return { cpu: (user + system) * 1000, wall: performance.now() - start };
}

for (const [name, [script, python]] of Object.entries(CASES)) {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    drift: time([process.execPath, "--input-type=module", "--eval", script]),
    rigor: time([process.env.PYTHON ?? "python3", "-c", python]),
  }));
  for (const clock of ["cpu", "wall"] as const) {
    const median = (side: "drift" | "rigor"): number =>
      quantile(
        rounds.map((round) => round[side][clock]),
        0.5,
      ) as number;
    const [drift, rigor] = [median("drift"), median("rigor")];
    const ratio = (drift / rigor).toFixed(2);
    console.log(
      `${name}, ${clock}: drift ${drift.toFixed(0)} ms, opik-rigor ${rigor.toFixed(0)} ms, ratio ${ratio}`,
    );
  }
}
