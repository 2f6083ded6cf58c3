import { PYTHON, pythonHas } from "../peers/python.ts";
import { show, showCost } from "../show-figure.ts";
import { DRIFT_PACKAGE } from "../time-drift.ts";
import { medians, timeProcess } from "../time-process.ts";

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
  "no regression, 100,000 scores a side": [
    `import { assertNoRegression } from "model-drift";
     const scores = (step) => Array.from({ length: 1e5 }, (_, n) => (n * step) % 1000);
     assertNoRegression(scores(7), scores(13))`,
    "from opik_rigor import assert_no_regression; assert_no_regression(*([n * step % 1000 for n in range(100000)] for step in (7, 13)))",
  ],
} as const;

const withPeer = pythonHas("opik_rigor");
for (const [name, [script, python]] of Object.entries(CASES)) {
  const command = [process.execPath, "--input-type=module", "--eval", script];
  const { drift } = await medians(ROUNDS, { drift: () => timeProcess(command, { cwd: DRIFT_PACKAGE }) });
  showCost(`${name}: drift`, drift);
  if (!withPeer) continue;
  const { peer } = await medians(ROUNDS, { peer: () => timeProcess([PYTHON, "-c", python]) });
  showCost(`${name}: opik-rigor`, peer);
  show("CPU, of opik-rigor's", (drift.seconds / peer.seconds).toFixed(2).padStart(6));
}
