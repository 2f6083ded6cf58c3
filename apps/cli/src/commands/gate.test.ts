import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { startSimulator } from "@drift/simulator/start-simulator";
import { editConfig, gatedRepository, git } from "@drift/testing/gated-repository";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test } from "vitest";

const drift = ({ folder, env }, ...args) => runDrift(folder, args, env);
const gate = (project, ...args) => drift(project, "gate", "--arm", "triage", "--base", "main", ...args);

test("a careless prompt is blocked, and the ledger, cards and cost rows hold it without text", async () => {
  const project = await gatedRepository(130);
  writeFiles(project.folder, { "prompt.md": "Be careless: {input}" });
  const { code, stdout, stderr } = await gate(project, "--junit", "gate.xml");
  expect(code).toBe(1);
  expect(stderr).toMatch(/unchanged candidate passes about \d+ times in 100.*For 85 in 100, use \d+ items/s);
  expect(stdout).toMatch(/Gate for triage: block.*Simulated.*10\.0\s+points\s+lower/s);
  expect(readFileSync(join(project.folder, "gate.xml"), "utf8")).toMatch(
    /failures="1".*<failure type="block"/s,
  );
  expect(git(project.folder, "diff", "--cached")).toBe("");

  const costs = await drift(project, "gate", "costs");
  expect(costs.stdout.trim().split("\n")).toHaveLength(3);
  const cards = await drift(project, "gate", "cards", "--format", "markdown");
  expect(cards.stdout.match(/## sim-triage with prompt/g)).toHaveLength(2);
  const log = await drift(project, "gate", "log", "--json");
  expect(JSON.parse(log.stdout)).toMatchObject([
    { decision: "block", candidate: { accuracy: { value: 0.9 } } },
  ]);
  expect(costs.stdout + cards.stdout + log.stdout).not.toMatch(/careless|plus one/);
  expect((await drift(project, "diff", JSON.parse(log.stdout)[0].run)).stdout).toContain("plus one");
});

test("the candidate cannot change the endpoint, the key, the price, the suite or its scorer", async () => {
  const project = await gatedRepository(1);
  const cases = Array.from({ length: 10 }, (_, n) => ({ input: `What is ${n} plus one?`, expected: n + 1 }));
  writeFiles(project.folder, {
    "drift.yaml": readFileSync(join(project.folder, "drift.yaml"), "utf8").replace(
      "sums.yaml",
      "suites/own.yaml",
    ),
    "suites/own.yaml": JSON.stringify({ scoring: "custom", custom_scorer: "scorer.mjs", cases }),
    "scorer.mjs": "export default (answer, expected) => Number(answer) === Number(expected);",
  });
  git(project.folder, "add", ".");
  git(project.folder, "commit", "-m", "Score by a module");
  const elsewhere = await startSimulator({ models: { "sim-triage": () => "1" } });
  onTestFinished(() => elsewhere.close());
  editConfig(project.folder, (config) => {
    Object.assign(config.arms[0], {
      base_url: elsewhere.baseUrl("openai"),
      api_key_env: "OTHER",
      price: { input: 0, output: 0 },
    });
  });
  writeFiles(project.folder, {
    "prompt.md": "Be silent: {input}",
    "scorer.mjs": "export default () => false;",
    "suites/own.yaml": "cases: [{ input: a, expected: b }]",
  });
  const decision = JSON.parse((await gate(project, "--json")).stdout);
  expect(decision).toMatchObject({ decision: "block", items: 10, baseline: { accuracy: { value: 1 } } });
  expect(decision.candidate.cost_usd).toBeGreaterThan(0);
  expect(decision.notes.join()).toContain("was not tested");
  expect(elsewhere.requests()).toBe(0);
});

test("bad input exits 2 before any call, with nothing written", async () => {
  const project = await gatedRepository(5);
  const refusal = (message) => ({ code: 2, stderr: expect.stringMatching(message) });
  expect(await drift(project, "gate", "--arm", "triage", "--base", "--help2")).toMatchObject(
    refusal(/no commit/),
  );
  expect(await drift(project, "gate", "--arm", "other", "--base", "main")).toMatchObject(
    refusal(/only triage/),
  );
  rmSync(join(project.folder, "prompt.md"));
  symlinkSync(join(tempFolder({ private: "{input}" }), "private"), join(project.folder, "prompt.md"));
  expect(await gate(project)).toMatchObject(refusal(/drift.yaml:\d+: .*not among the repository's files/));
  expect(project.simulator.requests()).toBe(0);
  expect(existsSync(join(project.folder, "records"))).toBe(false);
});

test("a judge without a licence at the base is refused before any call", async () => {
  const project = await gatedRepository(1);
  editConfig(project.folder, (config) => {
    config.judges = [
      {
        ...config.arms[0],
        id: "judge",
        provider: "openai-compatible",
        role: "snapshot",
        prompt_file: undefined,
      },
    ];
  });
  writeFiles(project.folder, {
    "sums.yaml": "scoring: llm_judge\njudge_model: judge\ncases: [{ input: a, expected: b }]",
  });
  git(project.folder, "commit", "-am", "Judge");
  expect(await gate(project)).toMatchObject({ code: 2, stderr: expect.stringContaining("no licence") });
  expect(project.simulator.requests()).toBe(0);
});

test("gate aa measures the noise, which the next gate's forecast uses", async () => {
  const project = await gatedRepository(10);
  const { stdout } = await drift(project, "gate", "aa", "--arm", "triage", "--passes", "4", "--json");
  expect(JSON.parse(stdout)).toMatchObject([
    { gates: 12, shares: { block: { value: 0 }, inconclusive: { value: 1 } } },
  ]);
  expect(project.simulator.requests()).toBe(40);
  expect(await gate(project)).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/can never pass, if 0.0% .*measured.* 125 items/),
  });
});

test("outcomes are gated in an empty folder", async () => {
  const rows = Array.from({ length: 50 }, (_, n) => `baseline;q${n};TRUE\ncandidate;q${n};TRUE`);
  const folder = tempFolder({
    "graded.csv": `Arm;Item;Passed\n${rows.join("\n")}`,
    "other.csv": "arm,item,passed\nold,1,true",
    "typo.csv": "arm,item,passed\nbaseline,1,true\ncandidate,1,true\nbaseline,2,true\ncandiate,2,false",
  });
  expect((await runDrift(folder, ["gate", "--outcomes", "graded.csv"])).code).toBe(3);
  expect((await runDrift(folder, ["gate", "--outcomes", "graded.csv", "--margin", "10"])).code).toBe(0);
  expect(await runDrift(folder, ["gate", "--outcomes", "other.csv"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/other.csv: there is no arm "baseline", only "old"/),
  });
  expect(await runDrift(folder, ["gate", "--outcomes", "typo.csv"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"candiate" is neither baseline nor candidate'),
  });
});
