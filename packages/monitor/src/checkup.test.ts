import { join } from "node:path";
import { loadProject } from "@drift/project/load-project";
import { packageRoot } from "@drift/project/package-root";
import { withWriter } from "@drift/records/writer";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { checkup } from "./checkup.ts";

/** The canary's month as a share of a run of the core suite, for output at 1, 4 and 8 times the price of input. */
async function canaryShares(mode, canary = true) {
  const arms = [1, 4, 8].map((output) => {
    return {
      id: `a${output}`,
      provider: "openai",
      model: `sim-${output}`,
      mode,
      price: { input: 1, output },
    };
  });
  const folder = tempFolder({
    "drift.yaml": JSON.stringify({ suite: join(packageRoot, "suites", "core"), canary, arms }),
  });
  // Without a key, no vendor is asked.
  const result = await withWriter(folder, {}, ({ records }) =>
    checkup(records, loadProject(folder), {}, new Date()),
  );
  return result.arms.map((arm) => arm.canary_month_usd / arm.run_usd);
}

test.each(["live", "batch"])(
  "the canary is estimated at under a tenth of a %s run of the core suite",
  async (mode) => {
    for (const share of await canaryShares(mode)) {
      expect(share).toBeGreaterThan(0.01);
      expect(share).toBeLessThan(0.1);
    }
  },
);

test("a project's own canary prompts are not taken to have short answers", async () => {
  const [, builtIn] = await canaryShares("live");
  const [, own] = await canaryShares("live", { suite: join(packageRoot, "suites", "canary") });
  expect(own).toBeGreaterThan(2 * builtIn);
});
