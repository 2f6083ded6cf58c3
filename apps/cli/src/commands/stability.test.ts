import { startSimulator } from "@drift/simulator/start-simulator";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { afterAll, expect, test } from "vitest";

const simulator = await startSimulator({
  models: {
    "sim-steady": ({ choices }) => choices[0],
    "sim-flipping": ({ choices, input, asked }) => choices[input.includes("Refund") ? asked % 2 : 0],
    "sim-retired": () => ({ fault: "retired" }),
  },
});
afterAll(() => simulator.close());

const SUITE = `name: decisions
cases:
  - { id: refund, block: billing, input: "Refund it?", choices: [approve, reject], expected: approve }
  - { id: route, block: triage, input: "Who takes it?", choices: [sales, support] }
`;
const ONE = ["--input", "Refund it?", "--actions", "approve, reject"];
const model = (name, provider = "openai") => `${provider}:sim-${name}@${simulator.baseUrl(provider)}`;
const stability = (...args) =>
  runDrift(tempFolder({ "decisions.yaml": SUITE }), ["stability", ...args, "--api-key-env", "SIM_KEY"], {
    SIM_KEY: "sim-key-0123456789",
  });

test("a planted flip is found, and traced to its agent", async () => {
  const options = ["--suite", "decisions.yaml", "--max-flip-rate", "0.15", "--repeats", "40", "--json"];
  const models = [model("steady", "anthropic"), model("flipping", "google")];
  const { code, stdout, stderr } = await stability(...models, ...options);
  expect(code, stderr).toBe(1);
  const { models: found, comparison } = JSON.parse(stdout);
  expect(found.map(({ limit }) => limit.verdict)).toEqual(["passed", "missed"]);
  expect(found[1].agents).toMatchObject([
    { agent: "billing", flipRate: { value: expect.closeTo(20 / 39) } },
    { agent: "triage", flipRate: { value: 0 } },
  ]);
  expect(found[1].passK[0]).toMatchObject({ k: 1, value: 0.5 });
  expect(comparison).toMatchObject({ verdict: "different", disagreement: { value: 0.25 } });
});

test("too few repeats are inconclusive, and the report says how many would do", async () => {
  const { code, stdout } = await stability(model("steady"), ...ONE, "--max-flip-rate", "0.1");
  expect(code).toBe(3);
  expect(stdout).toContain("approve 20, reject 0");
  expect(stdout).toMatch(/about\s+\d+\s+would\s+do/);
});

test("an outage is not stability", async () => {
  const { code, stdout } = await stability(model("retired"), model("steady"), ...ONE, "--json");
  expect(code).toBe(3);
  expect(JSON.parse(stdout)).toMatchObject({
    models: [{ flipRate: null, incomplete: true, outages: 20 }, { incomplete: false }],
    comparison: { verdict: "not_judged", p: null },
  });
});

test.each([
  [["--input", "Well?"], "--input and --actions"],
  [["--input", "Well?", "--actions", "approve"], "two"],
  [[...ONE, "--expected", "escalate"], "expect"],
])("bad usage is refused before any call: %j", async (args, words) => {
  const before = simulator.requests();
  const { code, stderr } = await stability(model("steady"), ...args);
  expect([code, simulator.requests()]).toEqual([2, before]);
  expect(stderr).toContain(words);
});
