import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeCsv } from "@drift/input/write-csv";
import { fairJudge, JUDGE_MODEL, JudgedProject } from "@drift/testing/judged-project";
import { runDrift } from "@drift/testing/run-drift";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";

const SLOW = { timeout: 180_000 };

async function labelledProject(judge) {
  const project = await JudgedProject.start({ items: 40, judge });
  const { folder, env } = project.watched;
  const drift = (...args) => runDrift(folder, args, env);
  async function fill(file, decide, ...args) {
    await drift("label", "--export", file, ...args);
    const text = readFileSync(join(folder, file), "utf8");
    const rows = parse(text, { columns: true, bom: true });
    writeFileSync(
      join(folder, file),
      writeCsv([["id", "passed"], ...rows.map((row, at) => [row.id, decide(row, at)])]),
    );
    return { text, ...(await drift("label", "--from", file, "--labeller", "reader")) };
  }
  await project.trial();
  const sheet = await fill("sheet.csv", ({ answer }) => answer.includes("sound"));
  return { project, drift, fill, sheet };
}

test("labels license a judge for one rubric, which the gate then takes", SLOW, async () => {
  // It always passes essay 1, which is flawed, and wavers on essay 2.
  const judge = (request) => {
    if (request.input.includes("essay 1.")) return '{"score": 1}';
    return request.input.includes("essay 2.") && request.asked === 3 ? '{"score": 0}' : fairJudge(request);
  };
  const { project, drift, fill, sheet } = await labelledProject(judge);
  expect(sheet.text).not.toMatch(/writer|compare-|essay-|Checked/);
  expect(sheet.stderr).toContain("Recorded 40 new labels");
  const again = ["--again", "--labeller", "Reader", "--count", "10"];
  await fill("again.csv", ({ answer }, at) => answer.includes("sound") !== (at === 0), ...again);

  const licensed = await drift("judge", "license", "--json");
  expect(licensed.code).toBe(0);
  expect(JSON.parse(licensed.stdout)).toMatchObject([
    {
      licensed: true,
      confusion: { truePositives: 20, falseNegatives: 0, falsePositives: 1, trueNegatives: 19 },
      kappa: { value: 0.95 },
      self_disagreement: { value: 1 / 40 },
      rereadings: [{ labeller: "reader", answers: 10, agreement: { value: 0.9 } }],
    },
  ]);
  expect(project.watched.simulator.requests(JUDGE_MODEL)).toBe(40 + 5 * 40);
  const { judges } = await project.gate();
  expect([...judges.values()].map((errors) => errors.falsePositives)).toEqual(Array(40).fill(1));
  const { stdout } = await drift("judge", "show", "--format", "markdown");
  expect(stdout).toMatch(/Simulated[\s\S]*kappa 0\.95/);

  project.setSuite({ options: { rubric: "It is short." } });
  expect((await drift("judge", "accept", "--reason", "length counts")).stdout).toContain("Accepted rubric");
  await expect(project.gate()).rejects.toThrow("has no licence");
  expect(await drift("judge", "license")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("0 and 0"),
  });
});

test("an outage decides nothing, and a judge that passes everything is refused", SLOW, async () => {
  const { project, drift } = await labelledProject(fairJudge);
  project.watched.simulator.setModel(JUDGE_MODEL, () => ({ fault: "quota" }));
  expect(await drift("judge", "license")).toMatchObject({ code: 3, stdout: "" });
  project.watched.simulator.setModel(JUDGE_MODEL, () => '{"score": 1}');
  expect(await drift("judge", "license")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Not licensed"),
  });
  await expect(project.gate()).rejects.toThrow("has no licence");
  const compared = await drift("compare", "writer", "writer", "--format", "markdown");
  expect(compared.stdout).toMatch(/is not licensed[\s\S]*Scoring cost/);
});
