// CPU of `drift compare` beside `rift compare`, on one suite file and the same calls to simulated models.
// Needs a build, bash, and a Python that has rift-eval: RIFT_PYTHON=venv/bin/python npx tsx bench/compare-vs-rift.ts
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { ModelRequest } from "@drift/simulator/behaviour";
import { startSimulator } from "@drift/simulator/start-simulator";
import { quantile } from "@drift/stats/quantile";
import { CLI } from "@drift/testing/run-drift";

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [40, 420];
const ROUNDS = 3;
const TARGET = 0.5;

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
  drift: [process.execPath, CLI, ...SHARED.split(" "), "--base-url", url, "--price", "1,4"],
  rift: [process.env.RIFT_PYTHON ?? "python3", "-c", RIFT, ...SHARED.split(" ")],
};

/** In a new folder each time, so that Rift's cache is empty. */
async function measure(tool: keyof typeof COMMANDS, items: number): Promise<{ cpu: number; p: number }> {
  const cwd = mkdtempSync(join(tmpdir(), "drift-bench-"));
  const cases = Array.from(
    { length: items },
    (_, n) => `  - input: "What is ${n} times 9? Give the number alone."\n    expected: "${9 * n}"\n`,
  );
  writeFileSync(join(cwd, "suite.yaml"), `name: nines\nscoring: exact_match\ncases:\n${cases.join("")}`);
  const env = { PATH: process.env.PATH, HOME: cwd, BASE: url.replace(/\/v1$/, ""), OPENAI_API_KEY: "none" };
  const before = simulator.requests();
  const timed = ["-c", 'TIMEFORMAT="%U %S"; time "$@" >/dev/null', "bash", ...COMMANDS[tool]];
  const stderr = await text(spawn("bash", timed, { cwd, env, stdio: ["ignore", "ignore", "pipe"] }).stderr);
  if (simulator.requests() - before !== 2 * items)
    throw new Error(`${tool} did not make ${2 * items} calls.\n${stderr}`);
  const result = JSON.parse(readFileSync(join(cwd, "out.json"), "utf8"));
  rmSync(cwd, { recursive: true });
  const [user = Number.NaN, system = Number.NaN] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return { cpu: user + system, p: tool === "drift" ? result.score.p : result.drift.p_value };
}

for (const items of SIZES) {
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const [drift, rift] = [await measure("drift", items), await measure("rift", items)];
    if (Math.abs(drift.p - rift.p) > 1e-6) throw new Error(`The p-values differ: ${drift.p}, ${rift.p}.`);
    ours.push(drift.cpu);
    theirs.push(rift.cpu);
  }
  const [drift, rift] = [quantile(ours, 0.5) ?? 0, quantile(theirs, 0.5) ?? 0];
  console.log(
    `${2 * items} calls: drift ${drift.toFixed(2)} s, Rift ${rift.toFixed(2)} s, ratio ${(drift / rift).toFixed(2)}`,
  );
  if (!(drift <= TARGET * rift)) process.exitCode = 1;
}
await simulator.close();
