import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startSimulator } from "@drift/simulator/start-simulator";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test } from "vitest";

const NUMBERS = Array.from({ length: 40 }, (_, n) => n + 1);
const SUMS = `id,block,input,expected,scoring\n${NUMBERS.map((n) => `sum-${n},${n % 2 ? "odd" : "even"},Double ${n}.,${2 * n},number\n`).join("")}`;

const asked = ({ input }) => Number(/Double (\d+)/.exec(input)?.[1]);
const good = (request) => String(2 * asked(request));
const bad = (request) => (asked(request) % 4 === 0 ? "<script>alert(0)</script> 0" : good(request));

async function start(models, files = {}) {
  const simulator = await startSimulator({ models });
  onTestFinished(simulator.close);
  const folder = tempFolder({ "sums.csv": SUMS, ...files });
  const drift = (...args) => runDrift(folder, args);
  const server = ["--base-url", simulator.baseUrl("openai"), "--price", "1,4"];
  const ask = (command, ...args) => drift(command, "--suite", "sums.csv", ...server, ...args);
  const json = async (...args) => {
    const { code, stdout } = await ask(...args, "--json");
    return { code, ...JSON.parse(stdout) };
  };
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return { simulator, folder, drift, ask, json, read };
}

test("a regression exits with 1, needs no project, and is written in every form", async () => {
  const { ask, drift, read } = await start({ good, bad });
  const saves = ["a.md", "out/a.json", "a.html"].flatMap((name) => ["--save", name]);
  const { code, stdout } = await ask("compare", "good", "bad", ...saves, "--metrics-out", "a.prom");
  expect(code).toBe(1);
  for (const text of [stdout, read("a.md"), read("a.html")]) expect(text).toContain("bad is worse than good");
  expect(read("a.html")).not.toMatch(/<script|(src|href)=|url\(/);
  expect(read("a.prom")).toMatch(/^drift_compare_regressed\{.*candidate="bad"\} 1$/m);
  const result = JSON.parse(read("out/a.json"));
  expect(result.score).toMatchObject({ items: 40, regressed: 10, improved: 0, test: "mcnemar_exact" });
  expect(result.score.p).toBeCloseTo(2 / 2 ** 10, 12);
  expect(result.subgroups.map(({ name, q }) => [name, q < 0.05])).toEqual([
    ["even", true],
    ["odd", false],
  ]);

  const again = await drift("diff", result.baseline.run, "--json", "--metrics-out", "m.json");
  expect(again.code).toBe(1);
  expect(JSON.parse(again.stdout)).toEqual(result);
  expect(JSON.parse(read("m.json")).series[0].values).toMatchObject({ regressed: 1, difference: -0.25 });
  expect((await drift("verify")).code).toBe(0);
});

test("a matrix shows ties as ties, and can be ranked again without a call", async () => {
  const nearly = (request) => (asked(request) === 1 ? "0" : good(request));
  const { json, drift } = await start({ good, nearly, bad });
  const { code, arms } = await json("matrix", "bad", "nearly", "good");
  expect(code).toBe(0);
  expect(arms.map(({ arm, rank, tied_with }) => [arm, rank, tied_with])).toEqual([
    ["good", 1, ["nearly"]],
    ["nearly", 1, ["good"]],
    ["bad", 3, []],
  ]);
  expect((await drift("matrix", "--run", arms[0].run)).stdout).toContain("good and nearly share first place");
});

test("one model is compared with itself under another prompt", async () => {
  const model = (request) => (request.input.startsWith("Be brief") ? bad : good)(request);
  const { json } = await start({ model }, { "brief.md": "Be brief. {input}" });
  expect(await json("compare", "model", "--candidate-prompt-file", "brief.md")).toMatchObject({
    code: 1,
    settings_differ: ["template"],
    cost_split: { tokenizer: 0, tokenizer_ratio: 1 },
  });
});

test("the cache is off unless asked for, is disclosed, and never serves a repeat", async () => {
  const { ask, simulator } = await start({ good, bad });
  await ask("compare", "good", "bad");
  expect((await ask("compare", "good", "bad")).stdout).not.toContain("cache");
  expect(simulator.requests()).toBe(160);
  const { stdout } = await ask("compare", "good", "bad", "--cache", "--repeats", "3", "--format", "markdown");
  expect(simulator.requests()).toBe(160 + 160);
  expect(stdout).toContain("the cache served 40 of 120 answers");
  // Two sides that are set up alike are repeats of each other.
  const twins = () => ask("compare", "good", "--candidate-params", "{}", "--cache");
  await twins();
  const before = simulator.requests();
  await twins();
  expect(simulator.requests() - before).toBe(80);
});

test("an outage on the hard items is no improvement", async () => {
  const down = (request) => (asked(request) % 4 === 0 ? { fault: "rejected" } : good(request));
  const { json } = await start({ bad, down });
  expect(await json("compare", "bad", "down")).toMatchObject({
    code: 3,
    verdict: "inconclusive",
    candidate: { failed: 10, graded: 30 },
    score: { improved: 0 },
  });
});

test("a suite and a command line that were written for Rift work", async () => {
  const cases = NUMBERS.map(
    (n) => `  - { input: "Double ${n}. Then write Confidence: X", expected: "${2 * n}" }\n`,
  );
  const suite = `name: rift\nscoring: exact_match\nmodel_params: { temperature: 0, max_tokens: 77 }\ncases:\n${cases.join("")}`;
  const sent = new Set();
  const sure = (model) => (request) => {
    sent.add(`${request.body.temperature} ${request.maxTokens}`);
    return `${model(request)}\nConfidence: 0.9`;
  };
  const { ask, read } = await start({ good: sure(good), bad: sure(bad) }, { "rift.yaml": suite });
  const line =
    "--baseline good --challenger bad --suite rift.yaml -o a.json -r a.md --strip-io --enterprise-multiplier 0.5";
  expect((await ask("compare", ...line.split(" "))).code).toBe(1);
  expect([...sent]).toEqual(["0 77"]);
  expect(JSON.parse(read("a.json"))).toMatchObject({
    price_multiplier: 0.5,
    score: { candidate: { value: 0.75 } },
  });
  expect(read("a.json") + read("a.md")).not.toMatch(/Double|alert/);
});

test.each([
  [["good"], "Name two arms or models"],
  [["good", "bad", "--subgroup", "topic:"], 'No tag or block begins with "topic:"'],
  [["good", "bad", "--save", "a.pdf"], ".md, .json or .html"],
  [["good", "bad", "--suite", "reasonin"], 'Did you mean "reasoning"?'],
])("%j is refused before any call", async (args, message) => {
  const { ask, simulator, folder } = await start({ good, bad });
  const { code, stderr } = await ask("compare", ...args);
  expect([code, simulator.requests(), existsSync(join(folder, "records"))]).toEqual([2, 0, false]);
  expect(stderr).toContain(message);
});
