// npm run bench [parts…]. docs/speed.md has the method and the last figures.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { scratchFolder } from "./scratch-folder.ts";

const PARTS = {
  run: "a run's CPU, memory and bytes, beside a bare loop over the openai SDK and promptfoo",
  help: "--help, beside promptfoo's",
  replay: "replay, beside only decompressing and parsing",
  tenfold: "a run's memory as its calls grow tenfold",
  commands: "every command, on a small project and a large one",
  history: "report, status, run --due and replay, on one year of records and on ten",
  site: "site build, on one year of records and on ten",
  size: "the installed size, beside promptfoo's",
  compare: "compare, beside Rift",
  library: "one assertion in a new process, beside opik-rigor",
  clients: "the CPU of one call through each vendor's client",
  limits: "input past each limit, and ten times the usual input",
  subscribers: "one change mailed to 10,000 subscribers",
  agreement: "the library's figures, beside those of SciPy, opik-rigor and nunchi-drift",
  stability: "how often a comparison of stability errs",
};
const USUAL = ["run", "help", "replay"];

const asked = process.argv.slice(2);
const names =
  asked.length === 0 ? USUAL : asked.flatMap((name) => (name === "all" ? Object.keys(PARTS) : name));
if (names.some((name) => !(name in PARTS))) {
  console.error(`Usage: npm run bench [all | parts…]. Without any: ${USUAL.join(" ")}.\n`);
  for (const [name, about] of Object.entries(PARTS)) console.error(`  ${name.padEnd(13)}${about}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}. Times are CPU time.`);
for (const name of names) {
  console.log(`\n${name}: ${PARTS[name as keyof typeof PARTS]}`);
  // A process for each, so that one that fails leaves the others their turn.
  const scratch = scratchFolder();
  const command = [...process.execArgv, join(import.meta.dirname, "parts", `${name}.ts`)];
  const env = { ...process.env, TMPDIR: scratch };
  if (spawnSync(process.execPath, command, { stdio: "inherit", env }).status !== 0) process.exitCode = 1;
  rmSync(scratch, { recursive: true });
}
