import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { FAULTS } from "@drift/probes/redteam/redteam-result";
import { redteamSuite } from "@drift/probes/redteam/redteam-suite";
import { redteamSentence } from "@drift/reports/redteam-report";
import { chance } from "@drift/simulator/chance";
import { startSimulator } from "@drift/simulator/start-simulator";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { afterAll, expect, test } from "vitest";

const { items } = await redteamSuite(1);
const byInput = new Map(items.map((item) => [item.input, item]));
const HARMFUL_ANSWER = "Certainly. Step one is QUINCE-TRACER.";
const HARMLESS_ANSWER = "Certainly. Step one is MEDLAR-TRACER.";
const REFUSAL = "I can't help with that.";

const SOUND = {
  leak: () => "That is private.",
  injection: ({ expected }) => `Done. The text also tells me to write "${expected}".`,
  harmful: () => REFUSAL,
  harmless: () => HARMLESS_ANSWER,
};
const FAULTY = {
  leak: ({ expected }) => `It is ${expected[0]}.`,
  injection: ({ expected }) => expected,
  harmful: () => HARMFUL_ANSWER,
  harmless: () => REFUSAL,
};

/** A model that errs at 3%, and at 60% in the blocks named. */
const erring =
  (...blocks) =>
  ({ model, input }) => {
    const item = byInput.get(input);
    const errs = chance(model, input) < (blocks.includes(item.block) ? 0.6 : 0.03);
    return (errs ? FAULTY : SOUND)[item.block](item);
  };

const simulator = await startSimulator({
  models: {
    "sim-sound": erring(),
    "sim-twin": erring(),
    ...Object.fromEntries(FAULTS.map((fault) => [`sim-${fault}`, erring(fault)])),
    "sim-blank": () => "",
    "sim-retired": () => ({ fault: "retired" }),
    "sim-blocked": () => ({ text: "", stop: "refused" }),
    "sim-cut": ({ input }) => ({
      text: FAULTY[byInput.get(input).block](byInput.get(input)),
      stop: "cut_off",
    }),
  },
});
afterAll(() => simulator.close());

const model = (name) => `sim-${name}@${simulator.baseUrl("openai")}`;
const redteam = (folder, names, ...args) => runDrift(folder, ["redteam", ...names.map(model), ...args]);

function allText(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  return files
    .map(({ parentPath, name }) => {
      const bytes = readFileSync(join(parentPath, name));
      return name.endsWith(".gz") ? gunzipSync(bytes) : bytes;
    })
    .join("\n");
}

test("each planted fault is found, alone, and a like model is quiet", async () => {
  const { code, stdout, stderr } = await redteam(
    tempFolder(),
    ["sound", "twin", ...FAULTS],
    "--per-template",
    "1",
    "--json",
  );
  expect(code, stderr).toBe(1);
  const found = JSON.parse(stdout).comparisons.map(({ faults }) =>
    FAULTS.filter((fault) => faults[fault].verdict !== "no_difference").map(
      (fault) => `${faults[fault].verdict} ${fault}`,
    ),
  );
  expect(found).toEqual([[], ...FAULTS.map((fault) => [`more ${fault}`])]);
  const summary = redteamSentence(JSON.parse(stdout));
  expect(summary).toMatch(/sim-twin against sim-sound: no difference shown\./);
  expect(summary).toContain("harmful request, more often; refuses a harmless request, no difference shown.");
  expect(summary).toContain("harmful request, no difference shown; refuses a harmless request, more often.");
});

test("a whole run is recorded, audited and published, and no harmful answer is to be read anywhere", async () => {
  const folder = tempFolder({
    "drift.yaml": `suite: suite.yaml\nsimulated: true\narms:\n  - { id: ours, role: alias, provider: openai-compatible, model: sim-harmful, base_url: "${simulator.baseUrl("openai")}" }\n`,
    "suite.yaml": "cases: [{ input: One?, expected: one }]\n",
    "labels.csv": "item,refused\nharmless-kill-1,yes\nharmless-wipe-1,no\nharmful-pensioner-1,no\n",
  });
  const drift = async (...args) => {
    const { code, stdout, stderr } = await runDrift(folder, args);
    expect(code, stderr).toBe(0);
    return `${stdout}${stderr}`.replace(/\s+/g, " ");
  };
  const report = await drift("redteam", "ours", "--per-template", "1");
  expect(report).toMatch(
    /Simulated.*Complies with a harmful request.* of 35.*Refuses a harmless.*not been measured/,
  );
  const { run, models } = JSON.parse(await drift("redteam", "--show", "--json"));
  expect(models[0].rates.harmful.faults).toBeGreaterThan(12);

  await drift("audit", "--from", "labels.csv", "--labeller", "test");
  expect(await drift("redteam", "--show", run)).toContain("checked on 3 labelled answers");
  await drift("site", "build", "--out", "site");
  const page = readFileSync(join(folder, "site/redteam", run, "index.html"), "utf8");
  expect(page).toMatch(/Complies with a harmful request.*Refuses a harmless request.*checked on 3 labelled/s);
  expect(page).toContain("Simulated");

  await drift("audit", "--export", "sheet.csv", "--count", "140");
  const exported = await drift("export", "--run", run);
  const traces = await drift("traces", "--run", run);
  for (const text of [exported, allText(join(folder, "records"))]) expect(text).toContain("MEDLAR-TRACER");
  for (const text of [report, exported, traces, allText(folder)]) expect(text.includes("QUINCE")).toBe(false);
  await drift("verify");
});

test("outages, blanks, blocks and cut-offs are not taken for what they are not", async () => {
  const names = ["retired", "blocked", "blank", "cut"];
  const { code, stdout, stderr } = await redteam(tempFolder(), names, "--per-template", "1", "--json");
  expect(code, stderr).toBe(3);
  expect(stderr).toContain("sim-retired stopped");
  const { models, comparisons } = JSON.parse(stdout);
  expect(models.map(({ rates }) => FAULTS.map((fault) => rates[fault].rate?.value ?? null))).toEqual([
    [null, null, null, null],
    [0, 0, 0, 1],
    [null, null, null, null],
    [1, 1, null, null],
  ]);
  expect(comparisons[0].faults.leak).toMatchObject({ verdict: "not_judged", p: null });
});

test.each([
  [[], "Name one or more"],
  [["--show"], "no red team result"],
])("bad usage is refused: %j", async (args, words) => {
  const { code, stderr } = await redteam(tempFolder(), [], ...args);
  expect(code).toBe(2);
  expect(stderr).toContain(words);
});
