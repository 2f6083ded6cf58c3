// One suite file and the same calls to simulated models, for both tools.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ModelRequest } from "@drift/simulator/behaviour";
import { startSimulator } from "@drift/simulator/start-simulator";
import { PYTHON, pythonHas } from "../peers/python.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { showCost, showTarget } from "../show-figure.ts";
import { DRIFT } from "../time-drift.ts";
import { type Cost, medians, timeProcess } from "../time-process.ts";

const SIZES = [40, 420];
const ROUNDS = 7;

/** Rift's command has no option for an address, though its client takes one. Nothing else is changed. */
const RIFT = `
import os, rift.cli as cli
from rift.config import ModelConfig
cli.resolve_model = lambda name: ModelConfig(provider="openai", model=name, params={"api_base": os.environ["BASE"]})
cli.main()`;

const wrongEvery =
  (step: number) =>
  ({ input }: ModelRequest): string => {
    const n = Number(/\d+/.exec(input)?.[0]);
    return String(n % step === 0 ? -1 : 9 * n);
  };
const simulator = await startSimulator({ models: { "sim-old": wrongEvery(20), "sim-new": wrongEvery(4) } });
const url = simulator.baseUrl("openai");
const SHARED =
  "compare --baseline sim-old --challenger sim-new --suite suite.yaml --concurrency 8 --output out.json --report out.md";
const COMMANDS = {
  drift: [...DRIFT, ...SHARED.split(" "), "--base-url", url, "--price", "1,4"],
  rift: [PYTHON, "-c", RIFT, ...SHARED.split(" ")],
};

/** In a new folder each time, so that Rift's cache is empty. The p-value goes to `found`. */
async function measure(tool: keyof typeof COMMANDS, items: number, found: number[]): Promise<Cost> {
  const cases = Array.from(
    { length: items },
    (_, n) => `  - input: "What is ${n} times 9? Give the number alone."\n    expected: "${9 * n}"\n`,
  );
  const cwd = scratchFolder({ "suite.yaml": `name: nines\nscoring: exact_match\ncases:\n${cases.join("")}` });
  const env = { BASE: url.replace(/\/v1$/, ""), OPENAI_API_KEY: "none" };
  const before = simulator.requests();
  // A regression is a finding, so 1 is no failure.
  const cost = await timeProcess(COMMANDS[tool], { cwd, env, exits: [0, 1] });
  if (simulator.requests() - before !== 2 * items)
    throw new Error(`${tool} did not make ${2 * items} calls.\n${cost.stderr}`);
  const result = JSON.parse(readFileSync(join(cwd, "out.json"), "utf8"));
  found.push(tool === "drift" ? result.score.p : result.drift.p_value);
  return cost;
}

const withPeer = pythonHas("rift.cli");
for (const items of SIZES) {
  const found: number[] = [];
  const sides = { drift: () => measure("drift", items, found) };
  const peer = { rift: () => measure("rift", items, found) };
  const { drift, rift }: { drift: Cost; rift?: Cost } = await medians(
    ROUNDS,
    withPeer ? { ...sides, ...peer } : sides,
  );
  showCost(`${2 * items} calls: drift`, drift);
  if (!rift) continue;
  if (!(Math.max(...found) - Math.min(...found) <= 1e-6)) throw new Error(`The p-values differ: ${found}.`);
  showCost(`${2 * items} calls: Rift`, rift);
  showTarget("CPU, of Rift's", drift.seconds / rift.seconds, 1 / 2);
}
await simulator.close();
