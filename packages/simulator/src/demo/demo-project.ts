import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "@drift/project/package-root";
import { freezeSuite } from "@drift/suite/freeze-suite";
import { loadFrozenSuite } from "@drift/suite/load-frozen-suite";
import type { Suite } from "@drift/suite/suite";
import { stringify } from "yaml";
import { toJsonLines } from "../json-lines.ts";
import type { Simulator } from "../start-simulator.ts";
import { claimDemoFolder } from "./demo-folder.ts";
import { STORY } from "./story.ts";

const SUITE = "suites/demo";
const BLOCKS = ["reasoning", "multiple-choice", "extraction"];
/** Enough to show each change, and few enough to be quick. */
const ITEMS = 60;

/** Writes the demo's `drift.yaml`, and a sample of the core suite, which it returns. */
export async function writeDemoProject(folder: string, simulator: Simulator): Promise<Suite> {
  // An arm with an address of its own and no `api_key_env` is sent no key, whatever is set or stored.
  const arms = STORY.map(({ id, role, provider }) => ({
    id,
    role,
    provider,
    model: id,
    base_url: simulator.baseUrl(provider),
    concurrency: 2,
    price: { input: 0, output: 0 },
  }));
  const config = stringify({ title: "Simulated model watch", simulated: true, suite: SUITE, arms });
  claimDemoFolder(folder, `# Written by "drift demo". Its simulated vendors stop when it ends.\n${config}`);

  const core = await loadFrozenSuite(join(packageRoot, "suites", "core"), []);
  const eligible = core.items.filter(({ block }) => block !== null && BLOCKS.includes(block));
  const cases = Array.from(
    { length: ITEMS },
    (_, place) => eligible[Math.floor((place * eligible.length) / ITEMS)],
  )
    .filter((item) => item !== undefined)
    .map(({ id, block, input, scoring, expected, options }) => ({
      id,
      block,
      input,
      scoring,
      expected,
      options,
    }));
  const path = join(folder, SUITE);
  mkdirSync(path, { recursive: true });
  writeFileSync(join(path, "suite.yaml"), stringify({ name: "demo", publish: true }));
  writeFileSync(join(path, "cases.jsonl"), toJsonLines(cases));
  return freezeSuite(path);
}
