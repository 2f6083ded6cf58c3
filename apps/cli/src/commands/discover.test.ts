import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chance } from "@drift/simulator/chance";
import { startSimulator } from "@drift/simulator/start-simulator";
import { loadSuite } from "@drift/suite/load-suite";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { afterAll, beforeEach, expect, test } from "vitest";

const SEED = `name: doubles
scoring: number
cases:
  - { input: "Double 2.", expected: 4 }
  - { input: "Double the secret 3.", expected: 6, held_out: true }
`;
const numberIn = (input) => Number(/\d+/.exec(input)[0]);
const right = (input) => String(2 * numberIn(input));
/** The planted weakness: off by one on odd numbers. */
const weak = ({ input }) => String(2 * numberIn(input) + (numberIn(input) % 2));
const noisy = ({ model, input, asked }) => (chance(model, input, asked) < 0.6 ? right(input) : "0");

let [next, prompts, onPropose] = [100, [], () => {}];
beforeEach(() => {
  [next, prompts, onPropose] = [100, [], () => {}];
});

function propose({ input }) {
  if (input.startsWith("Double")) return right(input);
  prompts.push(input);
  onPropose();
  // The key of each number that ends in 5 is wrong, and wrong just as the weak model is.
  const cases = Array.from({ length: 16 }, () => ({
    input: `Double ${++next}.`,
    expected: 2 * next + Number(next % 10 === 5),
  }));
  const junk = [
    { input: "double 2", expected: 4 },
    { input: "Run it", expected: "x", scoring: "exec_tests" },
  ];
  return `Here you are:\n\`\`\`json\n${JSON.stringify([...junk, ...cases])}\n\`\`\``;
}

const simulator = await startSimulator({
  models: {
    "sim-proposer": propose,
    "sim-chatty": () => "What a fine idea!",
    "sim-strong": ({ input }) => right(input),
    "sim-weak": weak,
    "sim-noisy-a": noisy,
    "sim-noisy-b": noisy,
    "sim-retired": () => ({ fault: "retired" }),
    "sim-patchy": ({ input }) =>
      [right(input), { fault: "rejected" }, { text: "0", stop: "cut_off" }][numberIn(input) % 3],
  },
});
afterAll(() => simulator.close());

const model = (name) => `sim-${name}@${simulator.baseUrl("openai")}`;
async function discover(baseline, candidate, args = [], folder = tempFolder({ "seed.yaml": SEED })) {
  const common = ["--suite", "seed.yaml", "--proposer", model("proposer"), "--json"];
  const done = await runDrift(folder, ["discover", model(baseline), model(candidate), ...common, ...args]);
  const saved = join(folder, "discovered.yaml");
  return { ...done, folder, saved, found: done.stdout && JSON.parse(done.stdout) };
}

test("a planted weakness becomes a suite on which compare finds it, and reports say how it was chosen", async () => {
  const { code, stderr, found, folder, saved } = await discover("strong", "weak");
  expect(code, stderr).toBe(0);
  expect(found).toMatchObject({
    ending: "power",
    rounds: 2,
    fates: { kept: 13, doubtful_key: 3, both_right: 16, duplicate: 2, invalid: 2 },
    confirmation: { direction: "regressions", pairs: 52, predicted: 52, power: { value: 1 } },
    opposite: [],
  });
  expect(prompts[1]).toContain("Double 113.");
  expect(prompts.join()).not.toContain("secret");
  const { items, publish } = await loadSuite(saved);
  expect(items.map(({ hash }) => hash.slice(0, 12))).toEqual(found.finds.map((find) => find.case.id));
  expect(items.every(({ input, expected }) => numberIn(input) % 2 && `${expected}` === right(input))).toBe(
    true,
  );
  expect(publish).toBe(false);
  const text = readFileSync(saved, "utf8").replace(/\s+/g, " ");
  for (const words of ["selected for divergence", "model-written, by sim-proposer", found.seed.hash])
    expect(text).toContain(words);

  const compared = await runDrift(folder, [
    "compare",
    model("strong"),
    model("weak"),
    "--suite",
    saved,
    "--json",
  ]);
  expect(JSON.parse(compared.stdout)).toMatchObject({
    verdict: "regressed",
    disclosures: [expect.stringMatching(/selected for divergence.*13.*model-written/)],
  });

  const arm = `{ id: weak, role: alias, provider: openai-compatible, model: sim-weak, base_url: "${simulator.baseUrl("openai")}" }`;
  writeFileSync(join(folder, "drift.yaml"), `suite: discovered.yaml\nrepeats: 1\narms: [${arm}]\n`);
  await runDrift(folder, ["suite", "freeze"]);
  const monitored = await runDrift(folder, ["run"]);
  expect(monitored.stdout, monitored.stderr).toMatch(/selected\s+for\s+divergence/);
});

test("two equal noisy models give no suite", async () => {
  const { code, found, saved } = await discover("noisy-a", "noisy-b", ["--rounds", "3"]);
  expect([code, found.file, existsSync(saved)]).toEqual([3, null, false]);
  expect(found.fates.not_repeated).toBeGreaterThan(10);
});

test.each([
  ["retired", "stopped", 16],
  ["patchy", "rounds", 11],
])("calls that a %s model loses are no divergence", async (name, ending, unanswered) => {
  const { code, found } = await discover("strong", name, ["--rounds", "1"]);
  expect(code).toBe(3);
  expect(found).toMatchObject({ ending, finds: [], confirmation: null });
  expect(found.fates.unanswered).toBe(unanswered);
});

test("one budget covers the proposer and both models, and a file that appears meanwhile is kept", async () => {
  const folder = tempFolder({ "seed.yaml": SEED });
  onPropose = () => writeFileSync(join(folder, "discovered.yaml"), "mine");
  const prices = ["--price", "10,10", "--proposer-price", "10,10", "--proposer-max-tokens", "600"];
  const limits = ["--max-tokens", "10", "--budget", "0.03", "--target-power", "0.9999999"];
  const { code, found, saved } = await discover("strong", "weak", [...prices, ...limits], folder);
  expect(found).toMatchObject({ file: "discovered-2.yaml", stopped: { cause: "budget" } });
  expect(found.costUsd.proposer + found.costUsd.models).toBeLessThanOrEqual(0.03);
  expect([code, readFileSync(saved, "utf8")]).toEqual([0, "mine"]);
});

test("a proposer that writes no cases ends the search", async () => {
  const { code, found } = await discover("strong", "weak", ["--proposer", model("chatty")]);
  expect([code, found.ending, found.rounds]).toEqual([3, "dry", 3]);
});

test.each([
  [["--save", "seed.yaml"], "never overwritten"],
  [["--out", "discovered.yaml"], "its own file"],
  [["--suite", "code"], "no case can serve"],
  [["--budget", "1", "--price", "1,1"], "--proposer-price"],
])("bad usage is refused before any call: %j", async (args, words) => {
  const before = simulator.requests();
  const { code, stderr } = await discover("strong", "weak", args);
  expect([code, simulator.requests()]).toEqual([2, before]);
  expect(stderr).toContain(words);
});

test("a baseline that is also the proposer keeps its name", async () => {
  const { found } = await discover("proposer", "weak", ["--rounds", "1"]);
  const names = JSON.stringify([found.baseline, found.proposer]).match(/"sim-proposer[^"]*"/g);
  expect(new Set(names)).toEqual(new Set(['"sim-proposer"', '"sim-proposer/proposer"']));
});
