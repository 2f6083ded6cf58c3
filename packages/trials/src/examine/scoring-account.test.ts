import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Budget } from "@drift/runner/budget";
import { fairJudge, JUDGE_MODEL, JudgedProject } from "@drift/testing/judged-project";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";

test("what a judge cost before a kill counts against the resumed budget", async () => {
  const project = await JudgedProject.start({ items: 40 });
  const { folder, simulator } = project.watched;
  const [records, atTheKill] = [join(folder, "records"), tempFolder()];
  // Beside this price, the arm's own calls cost next to nothing.
  project.setJudge({ price: { input: 1000, output: 0 }, concurrency: 1 });
  let asked = 0;
  simulator.setModel(JUDGE_MODEL, (request) => {
    if (++asked === 30) cpSync(records, atTheKill, { recursive: true });
    return fairJudge(request);
  });
  const aCall = (await project.trial({ budget: new Budget(100) })).scoring.cost_usd / 40;
  rmSync(records, { recursive: true });
  cpSync(atTheKill, records, { recursive: true });

  const budget = new Budget(100);
  const { resumed, scoring } = await project.trial({ budget, resume: true });
  const billed = (30 + asked - 40) * aCall;
  expect(resumed).toBe(true);
  expect(budget.spent).toBeGreaterThan(billed);
  expect(budget.spent).toBeLessThan(1.3 * billed);
  expect(scoring.cost_usd).toBeNull();
});
