import { existsSync } from "node:fs";
import { join } from "node:path";
import { runSummary } from "@drift/analysis/summarise-run";
import { freezeSuite } from "@drift/suite/freeze-suite";
import { writeFiles } from "@drift/testing/temp-folder";
import { WatchedProject } from "@drift/testing/watched-project";
import { expect, test } from "vitest";

async function start(settings, mode = "live") {
  const options = { arms: [{ id: "a", mode }], config: { repeats: 1 }, finishBatchesAtOnce: true };
  const project = await WatchedProject.start(options);
  const cases = [1, 2, 3, 4].map((n) => ({ input: `What is ${n} plus one?`, expected: "a number" }));
  writeFiles(project.folder, {
    "sums.yaml": JSON.stringify({ name: "sums", ...settings, cases }),
    "large.mjs": "export const score = (answer) => Number(answer) > 2;",
  });
  await freezeSuite(join(project.folder, "sums.yaml"));
  return project;
}

test.each([
  ["by hand", "live", (project) => project.byHand()],
  ["on schedule", "live", (project) => project.due("2027-01-01")],
  ["in a batch", "batch", (project) => project.due("2027-01-01").then(() => project.due("2027-01-02"))],
])("the suite's own scorer grades a run made %s", async (_, mode, run) => {
  const project = await start({ scoring: "custom", custom_scorer: "./large.mjs:score" }, mode);
  await run(project);
  const [arm] = project.read((records) => runSummary(records, "2027-01")).arms;
  expect(arm).toMatchObject({ graded: 4, accuracy: { value: 0.75 } });
});

test.each([
  [{ scoring: "llm_judge" }, /scored by llm_judge, and a model that grades can drift too/],
  [{ scoring: "semantic" }, /scored by semantic/],
  [{ scoring: "custom", custom_scorer: "./large.mjs:other" }, /exports no function named other/],
])("%j is refused before any call", async (settings, message) => {
  const project = await start(settings);
  await expect(project.due("2027-01-01")).rejects.toThrow(message);
  expect(project.simulator.requests()).toBe(0);
  expect(existsSync(join(project.folder, "records"))).toBe(false);
});
